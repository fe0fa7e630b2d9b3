// Put before every shader. Points are relative to the eye, which keeps floats exact far from the origin.
uniform vec3 eye, eyeForward, eyeRight, eyeUp;
uniform vec4 lens;    // half width and half height at distance 1, near, far
uniform vec4 picture; // size and shift, in device pixels
uniform float pixelRatio, orthographic, fogCm, shoreZ, cellsStream;
uniform vec4 cells;   // the corner of cellRows, cells per centimetre, and a cell's size if its borders are drawn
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

float ramp(float from, float to, float value) {
    return clamp((value - from) * (1.0 / (to - from)), 0.0, 1.0);
}

float fogAt(vec3 point) {
    float distanceSquared = dot(point, point);
    return (1.0 - orthographic) * distanceSquared / (0.55 * fogCm * fogCm + distanceSquared);
}

// 1 on a line of the grid, fading out where its lines would crowd.
float gridLine(vec2 squares, vec2 pixelsPerSquare) {
    vec2 offPx = (0.5 - abs(fract(squares) - 0.5)) * pixelsPerSquare;
    return max(1.0 - min(offPx.x, offPx.y), 0.0) * ramp(6.0, 36.0, min(pixelsPerSquare.x, pixelsPerSquare.y));
}

// Ground gets a ten-metre grid for scale, and the cells' borders. Where it is not loaded, it is a dark blueprint.
vec3 ground(vec3 color, vec3 normal, vec2 at, vec2 cmPerPixel) {
    vec2 pixelsPerCm = 1.0 / (cmPerPixel * pixelRatio + 1e-4);
    float level = ramp(0.3, 0.6, normal.z);
    float tens = gridLine(at * 0.001, pixelsPerCm * 1000.0) * level;

    vec2 inCells = at * cells.z;
    ivec2 cell = ivec2(floor(inCells) - cells.xy);
    ivec2 inside = clamp(cell, 0, 29);
    bool missing = cellsStream > 0.5 && (cell != inside || ((cellRows[inside.y] >> inside.x) & 1) == 0);
    vec3 blueprint = vec3(0.17, 0.21, 0.29) * (0.95 + 0.5 * max(dot(normal, sun), 0.0)) + tens * vec3(0.08, 0.12, 0.17);
    color = missing ? blueprint : color * (1.0 - 0.1 * tens);
    return mix(color, vec3(0.85, 0.93, 1.0), 0.3 * level * gridLine(inCells, pixelsPerCm * cells.w));
}
