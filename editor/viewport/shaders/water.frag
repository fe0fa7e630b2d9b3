in vec3 point;
flat in vec4 color;
out vec4 fragment;

// Like a sine from 0 to 1, and much cheaper without a graphics card.
vec2 wave(vec2 turns) {
    vec2 ramp = abs(fract(turns) - 0.5) * 2.0;
    return ramp * ramp * (3.0 - 2.0 * ramp);
}

void main() {
    float distanceSquared = dot(point, point);
    float grazing = (1.0 - orthographic) * (1.0 - abs(point.z) * inversesqrt(distanceSquared));
    vec2 at = point.xy + eye.xy;
    vec2 crests = wave(at * vec2(0.00095, 0.00083) + 0.45 * wave(at.yx * vec2(0.00049, 0.00037))) - 0.5;
    float ripple = crests.x * crests.y * 0.07 / (1.0 + distanceSquared * 6e-9);
    vec3 surface = mix(color.rgb, horizonColor, 0.5 * grazing * grazing * grazing) + ripple;
    fragment = vec4(mix(surface, horizonColor, fogAt(point)), mix(color.a, 1.0, grazing * grazing));
}
