in vec3 vertexPosition;
in vec3 vertexNormal;
uniform vec4 placement; // position and yaw
uniform vec2 heights;   // the lowest and the highest vertex
out vec3 point;
out vec3 smoothNormal;
out vec4 grassAndFog;

void main() {
    vec3 world = turned(vertexPosition, placement.w) + placement.xyz;
    point = world - eye;
    smoothNormal = turned(vertexNormal, placement.w);

    float low = max(heights.x, shoreZ - placement.z);
    float patches = sin(world.x * 0.0011 + 2.0 * sin(world.y * 0.0007)) * sin(world.y * 0.0013 + 2.0 * sin(world.x * 0.0005));
    float height = (vertexPosition.z - low) / max(heights.y - low, 4000.0) + patches * 0.07;
    vec3 grass = mix(vec3(0.45, 0.58, 0.33), vec3(0.30, 0.46, 0.29), smoothstep(0.0, 0.4, height));
    grassAndFog = vec4(mix(grass, vec3(0.56, 0.56, 0.42), smoothstep(0.5, 0.95, height)), fogAt(point));
    gl_Position = toClip(point);
}
