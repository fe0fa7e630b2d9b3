in vec3 vertexPosition;
out vec3 gaze;

void main() {
    gaze = eyeForward + (1.0 - orthographic) * (eyeRight * vertexPosition.x * lens.x + eyeUp * vertexPosition.y * lens.y);
    gl_Position = vec4(vertexPosition.xy, 1.0, 1.0);
}
