// Follows shape.vert.
in vec3 point;
in vec3 normal;
flat in vec4 color;
flat in int finish;
out vec4 fragment;

const int hazardFinish = 4;

void main() {
    float facing = dot(orthographic > 0.5 ? eyeForward : normalize(point), normal);
    float stripe = clamp(abs(fract(dot(point + eye, vec3(1.0 / 300.0))) - 0.5) * 10.0 - 2.0, 0.0, 1.0);
    float plainness = finish == hazardFinish ? min(dot(point, point) * 4e-9, 1.0) : 1.0;
    float density = (facing > 0.0 ? 0.45 : 1.2 + 0.4 * facing) * mix(0.5 + 0.5 * stripe, 1.0, plainness);
    fragment = vec4(color.rgb * (0.9 + 0.12 * dot(normal, sun)), color.a * density);
}
