#include "editor/exchange/actors/actor_transform.h"

#include "editor/world/meshes/transform.h"

#include <algorithm>

namespace waygate {
namespace {

Vec3 scaledBy(Vec3 point, Vec3 scale) {
    return {point.x * scale.x, point.y * scale.y, point.z * scale.z};
}

Vec3 turnedBy(const std::array<Vec3, 3>& axes, Vec3 point) {
    return axes[0] * point.x + axes[1] * point.y + axes[2] * point.z;
}

bool pointsUp(Vec3 axis) {
    return std::abs(axis.z) > 1 - 1e-8;
}

/// Level, and of length 1.
Vec3 forwardOf(const std::array<Vec3, 3>& axes) {
    const Vec3 axis = pointsUp(axes[0]) ? rotatedByYaw(axes[1], -90) : axes[0];
    const Vec3 flat{axis.x, axis.y, 0};
    return flat * (1 / length(flat));
}

} // namespace

ActorTransform ActorTransform::of(Vec3 location, Rotator rotation, Vec3 scale) {
    return {location, Transform::of({}, rotation.pitchDeg, rotation.yawDeg, rotation.rollDeg, {1, 1, 1}).axes, scale};
}

Vec3 ActorTransform::pointAt(Vec3 local) const {
    return location + turnedBy(axes, scaledBy(local, scale));
}

ActorTransform ActorTransform::carrying(const ActorTransform& child) const {
    return {pointAt(child.location),
            {turnedBy(axes, child.axes[0]), turnedBy(axes, child.axes[1]), turnedBy(axes, child.axes[2])},
            scaledBy(child.scale, scale)};
}

double ActorTransform::yawDeg() const {
    return roundedOff(yawTowardsDeg({}, forwardOf(axes)));
}

bool ActorTransform::isTilted() const {
    return std::ranges::none_of(axes, pointsUp);
}

Box ActorTransform::uprightBox(Vec3 least, Vec3 most) const {
    const Vec3 own = scaledBy(most - least, scale);
    // Measured along the rounded yaw, a long box would grow.
    const Vec3 forward = forwardOf(axes);
    Vec3 size;
    for (const Vec3 edge : {axes[0] * own.x, axes[1] * own.y, axes[2] * own.z}) {
        size = size + Vec3{std::abs(dot(edge, forward)), std::abs(cross(forward, edge).z), std::abs(edge.z)};
    }
    return {roundedOff(pointAt((least + most) * 0.5)), roundedOff(size), yawDeg()};
}

double roundedOff(double number) {
    return std::round(number * 1000) / 1000;
}

Vec3 roundedOff(Vec3 point) {
    return {roundedOff(point.x), roundedOff(point.y), roundedOff(point.z)};
}

} // namespace waygate
