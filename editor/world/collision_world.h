#pragma once

#include "editor/world/bounds_tree.h"
#include "editor/world/meshes/triangle_mesh.h"
#include "runtime/base/probe_grid.h"
#include "runtime/config/level.h"

#include <optional>

namespace waygate {

class MeshShape;

struct RayHit {
    double distanceCm = 0;
    Vec3 point;
    Vec3 normal;                   ///< of unit length, facing the ray's origin
    std::size_t geometryIndex = 0; ///< into Level::geometry
    bool fromBehind = false;       ///< the ray met the surface's inner side
};

enum class Solids {
    All,
    StaticOnly ///< not `movable`
};

/// An upright capsule. The half height includes the cap.
struct Capsule {
    Vec3 center;
    double radiusCm = 0;
    double halfHeightCm = 0;
};

/// One level's collision, all of it loaded. It never changes, so any number of threads may share it.
/// A ray hits a surface from either side, and both its ends count. Every answer is worked out in double
/// precision and is the same on every machine.
class CollisionWorld {
public:
    CollisionWorld() = default;

    /// `shapes` has one entry for each of `geometry`: null for a box, or for a file that did not load.
    CollisionWorld(std::span<const Geometry> geometry, std::span<const std::shared_ptr<const MeshShape>> shapes);

    /// The nearest hit; of two equally near, the one listed first in the level.
    [[nodiscard]] std::optional<RayHit> castRay(Vec3 origin, Vec3 unitDirection, double lengthCm,
                                                Solids solids = Solids::All) const;
    [[nodiscard]] RayHits castGrid(const ProbeGrid& grid, Solids solids = Solids::All) const;

    /// The indices of `cullable` geometry whose bounds touch the box, ascending.
    [[nodiscard]] std::vector<std::size_t> cullableWithin(const Box& box) const;

    /// The first geometry that cuts into the capsule, or that has swallowed it whole. Touching is not cutting.
    [[nodiscard]] std::optional<std::size_t> blockerOf(const Capsule& capsule) const;
    [[nodiscard]] bool capsuleFits(const Capsule& capsule) const { return !blockerOf(capsule); }

    [[nodiscard]] bool isMovable(std::size_t geometryIndex) const { return solids_[geometryIndex].movable; }

    /// The placed mesh of each entry of Level::geometry.
    [[nodiscard]] const std::vector<PlacedMesh>& meshes() const { return meshes_; }

    /// The indices of the geometry whose bounds touch the region, ascending.
    [[nodiscard]] std::vector<std::size_t> touching(const Bounds& region) const { return tree_.touching(region); }

    /// The bounds of all geometry; empty for a level with none.
    [[nodiscard]] Bounds bounds() const { return tree_.bounds(); }

    /// The bounds, old and new, of whatever collides differently than in `older`.
    [[nodiscard]] std::vector<Bounds> changesSince(const CollisionWorld& older) const;

private:
    /// What a query needs of one geometry, in its own frame.
    struct Solid {
        std::shared_ptr<const MeshShape> shape; ///< null for a box
        Vec3 origin;
        Vec3 forward{1, 0, 0};
        Vec3 halfSize;
        bool movable = false;
        bool cullable = false;

        [[nodiscard]] Vec3 turnedIn(Vec3 offset) const;
        [[nodiscard]] Vec3 turnedOut(Vec3 offset) const;
        [[nodiscard]] bool cuts(const Capsule& capsule) const;
        bool operator==(const Solid&) const = default;
    };

    std::vector<Solid> solids_;
    std::vector<PlacedMesh> meshes_;
    BoundsTree tree_;
};

} // namespace waygate
