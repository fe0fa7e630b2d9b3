// The top of a box.
in vec3 vertexPosition; // a square from (0, -1) to (1, 1)
in vec3 center;
in vec3 size;
in vec4 tint;
in vec2 yawAndFinish;
out vec3 point;
flat out vec4 color;

void main() {
    point = turned(vec3(vertexPosition.x * 2.0 - 1.0, vertexPosition.y, 1.0) * size * 0.5, yawAndFinish.x) + (center - eye);
    color = tint;
    gl_Position = toClip(point);
}
