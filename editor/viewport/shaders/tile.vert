in vec3 vertexPosition;
in vec4 tint;
flat out vec4 color;

void main() {
    color = tint;
    gl_Position = toClip(towardsEye(vertexPosition - eye, 25.0));
}
