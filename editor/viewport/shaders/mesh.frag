in vec3 point;
in vec3 smoothNormal;
in vec4 grassAndFog;
flat in vec4 paint; // transparent: by height and slope
out vec4 fragment;

void main() {
    vec3 facet = normalize(cross(dFdx(point), dFdy(point)));
    facet = dot(facet, orthographic > 0.5 ? eyeForward : point) > 0.0 ? -facet : facet;
    // Gentle curves are smoothed and creases stay sharp, whichever way the triangles wind.
    float agreement = dot(smoothNormal, facet);
    vec3 normal = mix(facet, agreement < 0.0 ? -smoothNormal : smoothNormal, 0.8 * ramp(0.87, 0.96, abs(agreement)));

    vec3 world = point + eye;
    vec3 color = mix(vec3(0.80, 0.74, 0.57), grassAndFog.rgb, ramp(130.0, 300.0, world.z - shoreZ));
    color = mix(vec3(0.53, 0.50, 0.47), color, ramp(0.70, 0.82, normal.z));
    color = ground(lit(mix(color, paint.rgb, paint.a), normal), normal, world.xy, fwidth(point.xy));
    fragment = vec4(mix(mix(color, horizonColor, grassAndFog.a), depthsColor, ramp(0.0, 700.0, shoreZ - world.z)), 1.0);
}
