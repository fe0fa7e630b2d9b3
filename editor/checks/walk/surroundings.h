#pragma once

#include "editor/checks/walk/cells.h"
#include "editor/world/collision_world.h"
#include "runtime/config/constants.h"

namespace waygate {

/// A search tree over reborn areas or kill volumes, with their own indices.
template <class Volume>
BoundsTree treeOf(const std::vector<Volume>& volumes) {
    std::vector<Bounds> bounds;
    bounds.reserve(volumes.size());
    for (const Volume& volume : volumes) {
        bounds.push_back(Bounds::of(volume.box).grown({1e-6, 1e-6, 1e-6}));
    }
    return BoundsTree(bounds);
}

/// A box that is quick to test against.
class UprightVolume {
public:
    explicit UprightVolume(const Box& box)
        : box_(box), bounds_(Bounds::of(box)), forward_(rotatedByYaw({1, 0, 0}, box.yawDeg)) {}

    [[nodiscard]] const Box& box() const { return box_; }
    [[nodiscard]] const Bounds& bounds() const { return bounds_; }

    /// Whether it holds any point from `point` straight up to `topCm`.
    [[nodiscard]] bool meets(Vec3 point, double topCm) const {
        return point.z <= bounds_.max.z && topCm >= bounds_.min.z && isOver(point);
    }

    /// Whether it holds all of the region, as seen from above.
    [[nodiscard]] bool covers(const Bounds& region) const {
        return isOver(region.min) && isOver(region.max) && isOver({region.min.x, region.max.y}) &&
               isOver({region.max.x, region.min.y});
    }

private:
    [[nodiscard]] bool isOver(Vec3 point) const {
        const Vec3 offset = point - box_.center;
        return std::abs(offset.x * forward_.x + offset.y * forward_.y) <= box_.size.x / 2 &&
               std::abs(offset.y * forward_.x - offset.x * forward_.y) <= box_.size.y / 2;
    }

    Box box_;
    Bounds bounds_;
    Vec3 forward_;
};

/// All that decides where a player can go within a square.
struct Surroundings {
    struct Mesh {
        const MeshShape* shape;
        Transform transform;
    };
    struct Landscape {
        const Heightfield* field;
        Transform inverse; ///< from the level into the heightfield
    };

    CellSquare square;
    CharacterConstants character;
    double minZCm = 0;
    std::vector<UprightVolume> boxes;
    std::vector<Mesh> meshes;
    std::vector<Landscape> landscapes;
    std::vector<UprightVolume> killVolumes;
    std::vector<UprightVolume> rebornAreas;

    /// Equal for two squares whose survey gives the same, such as any two within one great floor.
    [[nodiscard]] ContentKey key() const;
};

} // namespace waygate
