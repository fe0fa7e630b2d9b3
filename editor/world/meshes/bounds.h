#pragma once

#include "runtime/base/geometry.h"

#include <algorithm>
#include <limits>

namespace waygate {

/// An extent along the world's axes. It starts empty, and its surface counts as inside.
struct Bounds {
    static constexpr double infinity = std::numeric_limits<double>::infinity();

    Vec3 min{infinity, infinity, infinity};
    Vec3 max{-infinity, -infinity, -infinity};

    [[nodiscard]] static Bounds around(Vec3 center, Vec3 reachCm) { return {center - reachCm, center + reachCm}; }

    [[nodiscard]] static Bounds of(const Box& box) {
        const Vec3 along = rotatedByYaw({box.size.x / 2, 0, 0}, box.yawDeg);
        const Vec3 across = rotatedByYaw({0, box.size.y / 2, 0}, box.yawDeg);
        return around(box.center, {std::abs(along.x) + std::abs(across.x), std::abs(along.y) + std::abs(across.y),
                                   std::abs(box.size.z) / 2});
    }

    [[nodiscard]] bool empty() const { return min.x > max.x; }
    [[nodiscard]] Vec3 center() const { return (min + max) * 0.5; }
    [[nodiscard]] Vec3 size() const { return max - min; }
    [[nodiscard]] Bounds grown(Vec3 marginCm) const { return {min - marginCm, max + marginCm}; }

    [[nodiscard]] bool touches(const Bounds& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y &&
               min.z <= other.max.z && other.min.z <= max.z;
    }

    [[nodiscard]] bool holds(const Bounds& other) const { return within(other) == other; }

    /// The part that lies in `other` too, if they touch.
    [[nodiscard]] Bounds within(const Bounds& other) const {
        return {{std::max(min.x, other.min.x), std::max(min.y, other.min.y), std::max(min.z, other.min.z)},
                {std::min(max.x, other.max.x), std::min(max.y, other.max.y), std::min(max.z, other.max.z)}};
    }

    void add(const Bounds& other) {
        min = {std::min(min.x, other.min.x), std::min(min.y, other.min.y), std::min(min.z, other.min.z)};
        max = {std::max(max.x, other.max.x), std::max(max.y, other.max.y), std::max(max.z, other.max.z)};
    }
    void add(Vec3 point) { add(Bounds{point, point}); }

    bool operator==(const Bounds&) const = default;
};

/// One of a box's eight corners. The bits 1, 2 and 4 of `bits` choose the upper side along X, Y and Z.
inline Vec3 cornerOf(const Box& box, int bits) {
    const auto side = [&](int axis) { return (bits & axis) != 0 ? 0.5 : -0.5; };
    return box.center + rotatedByYaw({box.size.x * side(1), box.size.y * side(2), box.size.z * side(4)}, box.yawDeg);
}

} // namespace waygate
