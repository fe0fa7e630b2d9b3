in vec3 stroke;
flat in vec4 color;
flat in vec2 style; // half the width in pixels, and whether it is dashed
uniform float strength;
out vec4 fragment;

void main() {
    vec2 atPx = stroke.xy / stroke.z;
    float cover = clamp(style.x + 0.5 - abs(atPx.y), 0.0, 1.0);
    float gap = style.y * step(0.58, fract(atPx.x / (11.0 * pixelRatio)));
    fragment = vec4(color.rgb, color.a * strength * cover * (1.0 - gap));
}
