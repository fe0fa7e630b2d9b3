// Put before every shader. Points are relative to the eye, which keeps floats exact far from the origin.
uniform vec3 eye, eyeForward, eyeRight, eyeUp;
uniform vec4 lens;    // half width and half height at distance 1, near, far
uniform vec4 picture; // size and shift, in device pixels
uniform float pixelRatio, orthographic, fogCm, shoreZ;
uniform vec4 cells;   // the corner of cellRows, the size of a cell if some are unloaded, the size of the drawn grid
uniform int cellRows[30];

const vec3 sun = vec3(-0.40, 0.56, 0.725);
const vec3 horizonColor = vec3(0.66, 0.74, 0.81);
const vec3 abyssColor = vec3(0.15, 0.19, 0.25);
const vec3 depthsColor = vec3(0.08, 0.22, 0.32);

vec4 toClip(vec3 point) {
    float depth = dot(point, eyeForward);
    vec2 across = vec2(dot(point, eyeRight), dot(point, eyeUp)) / lens.xy;
    vec4 clip = orthographic > 0.5
        ? vec4(across, (depth - lens.z) / (lens.w - lens.z) * 2.0 - 1.0, 1.0)
        : vec4(across, (depth * (lens.w + lens.z) - 2.0 * lens.w * lens.z) / (lens.w - lens.z), depth);
    clip.xy += picture.zw * 2.0 / picture.xy * clip.w;
    return clip;
}

// Lifts what is drawn on a surface off it, without moving it in the picture.
vec3 towardsEye(vec3 point, float cm) {
    return orthographic > 0.5 ? point - eyeForward * (cm + 20.0 + lens.y * 0.004)
                              : point * (0.996 - min(cm / length(point), 0.1));
}

vec3 turned(vec3 point, float yaw) {
    return vec3(point.x * cos(yaw) - point.y * sin(yaw), point.x * sin(yaw) + point.y * cos(yaw), point.z);
}

vec3 lit(vec3 color, vec3 normal) {
    vec3 sky = mix(vec3(0.40, 0.39, 0.40), vec3(0.56, 0.61, 0.70), normal.z * 0.5 + 0.5);
    return color * (sky + vec3(0.62, 0.55, 0.42) * max(dot(normal, sun), 0.0));
}

vec3 fogged(vec3 color, vec3 point) {
    float thickness = length(point) / fogCm;
    return mix(color, horizonColor, (1.0 - orthographic) * thickness * thickness / (0.55 + thickness * thickness));
}

// 1 on a line of the grid, fading out where its lines would crowd.
float gridLine(vec2 at, vec2 cmPerPixel, float spacingCm) {
    vec2 offPx = abs(fract(at / spacingCm + 0.5) - 0.5) * spacingCm / (cmPerPixel * pixelRatio + 1e-4);
    float room = clamp(spacingCm / (max(cmPerPixel.x, cmPerPixel.y) * pixelRatio + 1e-4) / 30.0 - 0.2, 0.0, 1.0);
    return (1.0 - min(min(offPx.x, offPx.y), 1.0)) * room;
}

bool isUnloaded(vec2 at) {
    if (cells.z == 0.0) {
        return false;
    }
    ivec2 cell = ivec2(floor(at / cells.z) - cells.xy);
    ivec2 inside = clamp(cell, 0, 29);
    return cell != inside || ((cellRows[inside.y] >> inside.x) & 1) == 0;
}

// Ground gets a metre grid for scale and the cells' borders. Where it is not loaded, it is a dark blueprint.
vec3 ground(vec3 color, vec3 normal, vec2 at, vec2 cmPerPixel) {
    float level = smoothstep(0.3, 0.6, normal.z);
    float tens = gridLine(at, cmPerPixel, 1000.0) * level;
    color *= 1.0 - 0.07 * tens - 0.06 * gridLine(at, cmPerPixel, 100.0) * level;
    if (isUnloaded(at)) {
        color = vec3(0.17, 0.21, 0.29) * (0.35 + lit(vec3(1.0), normal).g) + tens * vec3(0.08, 0.12, 0.17);
    }
    return cells.w > 0.0 ? mix(color, vec3(0.85, 0.93, 1.0), 0.3 * level * gridLine(at, cmPerPixel, cells.w)) : color;
}
