in vec3 point;
in vec3 normal;
in vec3 corner;
flat in vec4 color;
flat in int finish;
out vec4 fragment;

const int groundFinish = 1;

void main() {
    vec3 outward = normalize(normal);
    vec3 edgePx = (1.0 - abs(corner)) / (fwidth(corner) * pixelRatio + 1e-6);
    float edge = 1.0 - min(min(min(edgePx.x, edgePx.y), edgePx.z) * 0.8, 1.0);
    vec3 plain = lit(color.rgb, outward) * (1.0 - 0.22 * edge);
    vec3 gridded = ground(plain, outward, point.xy + eye.xy, fwidth(point.xy));
    fragment = vec4(mix(finish == groundFinish ? gridded : plain, horizonColor, fogAt(point)), 1.0);
}
