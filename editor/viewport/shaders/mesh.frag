in vec3 point;
in vec3 smoothNormal;
in vec3 flatColor;
uniform vec4 paint; // transparent: by height and slope
out vec4 fragment;

void main() {
    vec3 facet = normalize(cross(dFdx(point), dFdy(point)));
    facet *= -sign(dot(facet, orthographic > 0.5 ? eyeForward : point));
    // Gentle curves are smoothed and creases stay sharp, whichever way the triangles wind.
    vec3 rounded = normalize(smoothNormal);
    float agreement = dot(rounded, facet);
    vec3 normal = normalize(mix(facet, rounded * sign(agreement), 0.8 * smoothstep(0.88, 0.97, abs(agreement))));

    vec3 world = point + eye;
    vec3 color = mix(vec3(0.80, 0.74, 0.57), flatColor, smoothstep(60.0, 220.0, world.z - shoreZ));
    color = mix(vec3(0.53, 0.50, 0.47), color, smoothstep(0.68, 0.84, normal.z));
    color = ground(lit(paint.a > 0.0 ? paint.rgb : color, normal), normal, world.xy, fwidth(point.xy));
    fragment = vec4(mix(fogged(color, point), depthsColor, smoothstep(0.0, 750.0, shoreZ - world.z)), 1.0);
}
