#pragma once

#include <cmath>

namespace waygate {

/// A point or offset in Unreal's frame: centimetres, left-handed, Z up.
struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    bool operator==(const Vec3&) const = default;
};

constexpr Vec3 operator+(Vec3 a, Vec3 b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
constexpr Vec3 operator-(Vec3 a, Vec3 b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
constexpr Vec3 operator*(Vec3 a, double factor) {
    return {a.x * factor, a.y * factor, a.z * factor};
}
constexpr double dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
constexpr Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
constexpr Vec3 raised(Vec3 point, double heightCm) {
    return {point.x, point.y, point.z + heightCm};
}
inline double length(Vec3 a) {
    return std::sqrt(dot(a, a));
}
inline double distanceCm(Vec3 a, Vec3 b) {
    return length(a - b);
}

double radians(double degrees);

/// Turns about Z. Yaw 0 faces +X and yaw 90 faces +Y; right angles are exact.
Vec3 rotatedByYaw(Vec3 offset, double yawDeg);

/// The yaw, in (-180, 180], at which someone at `from` faces `to`.
double yawTowardsDeg(Vec3 from, Vec3 to);

/// An upright box. `size` is the full extent along its own axes.
struct Box {
    Vec3 center;
    Vec3 size{100, 100, 100};
    double yawDeg = 0;

    /// The surface counts as inside.
    [[nodiscard]] bool contains(Vec3 point) const;
    [[nodiscard]] double volumeCm3() const { return size.x * size.y * size.z; }
    bool operator==(const Box&) const = default;
};

/// Where a character is: its capsule's centre, and its facing.
struct Pose {
    Vec3 position;
    double yawDeg = 0;

    bool operator==(const Pose&) const = default;
};

} // namespace waygate
