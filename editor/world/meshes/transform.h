#pragma once

#include "editor/world/meshes/bounds.h"

#include <array>

namespace waygate {

/// Takes points from an object's own frame to the one that holds it. It may scale, shear and mirror.
struct Transform {
    std::array<Vec3, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}; ///< what becomes of a unit along X, Y and Z
    Vec3 origin;

    /// As in Unreal: scales, then rolls, pitches and yaws, then moves.
    static Transform of(Vec3 position, double pitchDeg, double yawDeg, double rollDeg, Vec3 scale);

    /// Takes the cube from -0.5 to 0.5 to the box.
    static Transform of(const Box& box) { return of(box.center, 0, box.yawDeg, 0, box.size); }

    [[nodiscard]] Vec3 offsetOf(Vec3 local) const { return axes[0] * local.x + axes[1] * local.y + axes[2] * local.z; }
    [[nodiscard]] Vec3 pointOf(Vec3 local) const { return origin + offsetOf(local); }

    /// The normal of a surface, on the same side of it as `local`, and of any length.
    [[nodiscard]] Vec3 normalOf(Vec3 local) const;
    [[nodiscard]] Bounds boundsOf(const Bounds& local) const;

    /// Negative if it mirrors.
    [[nodiscard]] double determinant() const { return dot(axes[0], cross(axes[1], axes[2])); }

    /// Whether it squashes space so flat that inverse() is of no use.
    [[nodiscard]] bool isFlat() const;
    [[nodiscard]] Transform inverse() const;

    /// First `inner`, then this.
    [[nodiscard]] Transform operator*(const Transform& inner) const {
        return {{offsetOf(inner.axes[0]), offsetOf(inner.axes[1]), offsetOf(inner.axes[2])}, pointOf(inner.origin)};
    }
    bool operator==(const Transform&) const = default;
};

} // namespace waygate
