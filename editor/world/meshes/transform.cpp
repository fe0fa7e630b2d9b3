#include "editor/world/meshes/transform.h"

namespace waygate {

Transform Transform::of(Vec3 position, double pitchDeg, double yawDeg, double rollDeg, Vec3 scale) {
    // These hold the cosine and the sine, which rotatedByYaw() makes exact for right angles.
    const Vec3 pitch = rotatedByYaw({1, 0, 0}, pitchDeg);
    const Vec3 roll = rotatedByYaw({1, 0, 0}, rollDeg);
    const Vec3 forward{pitch.x, 0, pitch.y};
    const Vec3 upBeforeRoll{-pitch.y, 0, pitch.x};
    const Vec3 right = Vec3{0, roll.x, 0} - upBeforeRoll * roll.y;
    const Vec3 up = Vec3{0, roll.y, 0} + upBeforeRoll * roll.x;
    return {{rotatedByYaw(forward, yawDeg) * scale.x, rotatedByYaw(right, yawDeg) * scale.y,
             rotatedByYaw(up, yawDeg) * scale.z},
            position};
}

Vec3 Transform::normalOf(Vec3 local) const {
    const Vec3 normal =
        cross(axes[1], axes[2]) * local.x + cross(axes[2], axes[0]) * local.y + cross(axes[0], axes[1]) * local.z;
    return determinant() < 0 ? normal * -1 : normal;
}

Bounds Transform::boundsOf(const Bounds& local) const {
    if (local.empty()) {
        return local;
    }
    Bounds bounds{origin, origin};
    constexpr std::array members{&Vec3::x, &Vec3::y, &Vec3::z};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        Bounds span;
        span.add(axes[axis] * (local.min.*members[axis]));
        span.add(axes[axis] * (local.max.*members[axis]));
        bounds = {bounds.min + span.min, bounds.max + span.max};
    }
    return bounds;
}

bool Transform::isFlat() const {
    const double longest = std::max({length(axes[0]), length(axes[1]), length(axes[2])});
    return !(std::abs(determinant()) > 1e-9 * longest * longest * longest);
}

Transform Transform::inverse() const {
    const double share = 1 / determinant();
    const Vec3 x = cross(axes[1], axes[2]) * share;
    const Vec3 y = cross(axes[2], axes[0]) * share;
    const Vec3 z = cross(axes[0], axes[1]) * share;
    return {{{{x.x, y.x, z.x}, {x.y, y.y, z.y}, {x.z, y.z, z.z}}}, {-dot(x, origin), -dot(y, origin), -dot(z, origin)}};
}

} // namespace waygate
