#pragma once

#include "editor/world/placed_model.h"
#include "runtime/base/probe_grid.h"
#include "runtime/config/level.h"

#include <optional>

namespace waygate {

enum class Solids {
    All,
    StaticOnly ///< not `movable`
};

/// One level's collision, all of it loaded. It never changes, so any number of threads may share it.
/// A ray hits a surface from either side, and both its ends count. Every answer is worked out in double
/// precision and is the same on every machine.
class CollisionWorld {
public:
    CollisionWorld() = default;

    explicit CollisionWorld(std::vector<PlacedModel> models);

    /// The nearest hit; of two equally near, the one listed first in the level.
    [[nodiscard]] std::optional<RayHit> castRay(Vec3 origin, Vec3 unitDirection, double lengthCm,
                                                Solids solids = Solids::All) const;
    [[nodiscard]] RayHits castGrid(const ProbeGrid& grid, Solids solids = Solids::All) const;

    /// The indices of `cullable` geometry whose bounds touch the box, ascending.
    [[nodiscard]] std::vector<std::size_t> cullableWithin(const Box& box) const;

    /// The first geometry that cuts into the capsule, or that has swallowed it whole. Touching is not cutting.
    [[nodiscard]] std::optional<std::size_t> blockerOf(const Capsule& capsule) const;
    [[nodiscard]] bool capsuleFits(const Capsule& capsule) const { return !blockerOf(capsule); }

    [[nodiscard]] bool isMovable(std::size_t geometryIndex) const { return models_[geometryIndex].isMovable(); }

    /// One for each entry of Level::geometry.
    [[nodiscard]] const std::vector<PlacedModel>& models() const { return models_; }

    /// The bounds of each box, landscape and instance that is near the region.
    [[nodiscard]] std::vector<Bounds> objectsNear(const Bounds& region) const;

    /// The indices of the geometry whose bounds touch the region, ascending.
    [[nodiscard]] std::vector<std::size_t> touching(const Bounds& region) const { return tree_.touching(region); }

    /// The bounds of all geometry; empty for a level with none.
    [[nodiscard]] Bounds bounds() const { return tree_.bounds(); }

    /// The bounds, old and new, of whatever collides differently than in `older`.
    [[nodiscard]] std::vector<Bounds> changesSince(const CollisionWorld& older) const;

private:
    std::vector<PlacedModel> models_;
    BoundsTree tree_;
};

} // namespace waygate
