in vec3 vertexPosition;
in vec3 vertexNormal;
in vec3 axisX;
in vec3 axisY;
in vec3 axisZ;
in vec3 origin;
in vec4 tint;    // transparent: by height and slope
in vec2 heights; // of the model's lowest and highest vertex
out vec3 point;
out vec3 smoothNormal;
out vec4 grassAndFog;
flat out vec4 paint;

void main() {
    point = mat3(axisX, axisY, axisZ) * vertexPosition + (origin - eye);
    vec3 world = point + eye;
    // The cofactors keep a normal upright on its surface, however unevenly that is scaled.
    smoothNormal = normalize(mat3(cross(axisY, axisZ), cross(axisZ, axisX), cross(axisX, axisY)) * vertexNormal);
    paint = tint;

    float low = max(heights.x, shoreZ);
    float patches = sin(world.x * 0.0011 + 2.0 * sin(world.y * 0.0007)) * sin(world.y * 0.0013 + 2.0 * sin(world.x * 0.0005));
    float height = (world.z - low) / max(heights.y - low, 4000.0) + patches * 0.07;
    vec3 grass = mix(vec3(0.45, 0.58, 0.33), vec3(0.30, 0.46, 0.29), smoothstep(0.0, 0.4, height));
    grassAndFog = vec4(mix(grass, vec3(0.56, 0.56, 0.42), smoothstep(0.5, 0.95, height)), fogAt(point));
    gl_Position = toClip(point);
}
