in vec3 gaze;
out vec4 fragment;

void main() {
    float rise = normalize(gaze).z;
    vec3 above = mix(horizonColor, vec3(0.25, 0.42, 0.66), smoothstep(-0.08, 0.5, rise) * step(0.0, rise));
    vec3 color = shoreZ > -1e8 ? mix(above, depthsColor, smoothstep(0.0, 0.05, -rise))
                               : mix(above, abyssColor, smoothstep(0.0, 0.42, -rise));
    fragment = vec4(color, 1.0);
}
