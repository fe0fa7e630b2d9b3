in vec3 vertexPosition;
in vec3 vertexNormal;
in float cap; // not 0 in a capsule, whose ends stay round however tall it is
in vec3 center;
in vec3 size;
in vec4 tint;
in vec2 yawAndFinish;
out vec3 point;
out vec3 normal;
out vec3 corner;
flat out vec4 color;
flat out int finish;

void main() {
    vec3 reach = size * 0.5;
    vec3 local = vertexPosition * reach;
    if (cap != 0.0) {
        local.z = vertexPosition.z * reach.x + cap * (reach.z - reach.x);
    }
    point = turned(local, yawAndFinish.x) + (center - eye);
    normal = turned(vertexNormal, yawAndFinish.x);
    // Only a box has all three at 1, and only a box gets edges.
    corner = dot(abs(vertexPosition), vec3(1.0)) > 2.9 ? vertexPosition * (1.0 - abs(vertexNormal)) : vec3(0.0);
    color = tint;
    finish = int(yawAndFinish.y + 0.5);
    gl_Position = toClip(point);
}
