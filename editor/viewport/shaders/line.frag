in vec3 stroke;
flat in vec4 color;
flat in vec2 style; // half the width in pixels, and whether it is dashed
uniform float strength;
out vec4 fragment;

void main() {
    vec2 atPx = stroke.xy / stroke.z;
    // A dark rim keeps a bright line readable on bright ground.
    float core = clamp(style.x + 0.5 - abs(atPx.y), 0.0, 1.0);
    float cover = max(core, 0.4 * clamp(style.x + 1.4 - abs(atPx.y), 0.0, 1.0));
    float gap = style.y * step(0.58, fract(atPx.x / (11.0 * pixelRatio)));
    fragment = vec4(color.rgb * mix(0.15, 1.0, core / max(cover, 0.01)), color.a * strength * cover * (1.0 - gap));
}
