// Core OpenGL has no wide lines, so each is a strip that faces the screen.
in vec3 vertexPosition; // 0 or 1 along the line, -1 or 1 across it
in vec3 start;
in vec3 end;
in vec4 tint;
in vec2 widthAndDash;
out vec3 stroke; // pixels along and across, each times w, and w: this undoes the perspective correction
flat out vec4 color;
flat out vec2 style;

void main() {
    vec4 from = toClip(towardsEye(start - eye, 3.0));
    vec4 to = toClip(towardsEye(end - eye, 3.0));
    float fromAhead = from.z + from.w;
    float toAhead = to.z + to.w;
    if (fromAhead * toAhead < 0.0) {
        vec4 cut = mix(from, to, fromAhead / (fromAhead - toAhead));
        from = fromAhead < 0.0 ? cut : from;
        to = toAhead < 0.0 ? cut : to;
    }
    vec2 spanPx = (to.xy / to.w - from.xy / from.w) * picture.xy * 0.5;
    vec2 along = spanPx / max(length(spanPx), 1e-6);
    float acrossPx = vertexPosition.y * (widthAndDash.x * pixelRatio * 0.5 + 1.5);

    gl_Position = vertexPosition.x < 0.5 ? from : to;
    gl_Position.xy += vec2(-along.y, along.x) * acrossPx * 2.0 / picture.xy * gl_Position.w;
    stroke = vec3(vertexPosition.x * length(spanPx), acrossPx, 1.0) * gl_Position.w;
    color = tint;
    style = vec2(widthAndDash.x * pixelRatio * 0.5, widthAndDash.y);
}
