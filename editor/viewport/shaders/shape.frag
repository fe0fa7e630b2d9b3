in vec3 point;
in vec3 normal;
in vec3 corner;
flat in vec4 color;
flat in int finish; // solid, ground, glass, water, hazard
out vec4 fragment;

void main() {
    vec3 outward = normalize(normal);
    vec3 world = point + eye;
    vec3 gaze = orthographic > 0.5 ? eyeForward : normalize(point);
    vec2 cmPerPixel = fwidth(point.xy);
    vec3 edgePx = (1.0 - abs(corner)) / (fwidth(corner) * pixelRatio + 1e-6);
    float edge = 1.0 - min(min(min(edgePx.x, edgePx.y), edgePx.z) * 0.8, 1.0);
    float grazing = 1.0 - abs(dot(gaze, outward));

    vec4 result = vec4(lit(color.rgb, outward) * (1.0 - 0.22 * edge), 1.0);
    if (finish == 1) {
        result.rgb = ground(result.rgb, outward, world.xy, cmPerPixel);
    } else if (finish == 2) {
        result = vec4(mix(result.rgb, color.rgb, 0.6), color.a * (dot(gaze, outward) > 0.0 ? 0.45 : 0.8 + 0.4 * grazing));
    } else if (finish == 3) {
        float ripple = sin(world.x * 0.006 + 1.7 * sin(world.y * 0.0031)) * sin(world.y * 0.0052 + 1.3 * sin(world.x * 0.0023));
        ripple *= clamp(1.2 - max(cmPerPixel.x, cmPerPixel.y) / 120.0, 0.0, 1.0);
        result.rgb = mix(color.rgb, horizonColor, 0.5 * grazing * grazing * grazing) + 0.018 * ripple;
        result.a = outward.z > 0.5 ? mix(color.a, 1.0, grazing * grazing) : 0.0;
    } else if (finish == 4) {
        float stripe = smoothstep(0.2, 0.3, abs(fract((world.x + world.y + world.z) / 300.0) - 0.5));
        stripe = mix(0.5, stripe, clamp(1.5 - max(cmPerPixel.x, cmPerPixel.y) / 50.0, 0.0, 1.0));
        result = vec4(color.rgb, color.a * (0.5 + 0.5 * stripe) * (dot(gaze, outward) > 0.0 ? 0.4 : 1.0));
    }
    fragment = vec4(fogged(result.rgb, point), result.a);
}
