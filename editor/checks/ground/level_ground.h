#pragma once

#include "editor/checks/walk/level_tiles.h"
#include "editor/checks/walk/movement.h"
#include "runtime/base/message.h"
#include "runtime/config/project.h"

namespace waygate {

/// What would become of a teleport to one target.
struct LandingVerdict {
    RayHits hits = 0;                      ///< of GroundProbeConstants::gridAt(target)
    std::optional<std::size_t> blocker;    ///< index into Level::geometry
    std::optional<std::size_t> killVolume; ///< index into Level::killVolumes
    bool belowMinZ = false;

    [[nodiscard]] bool hasGround() const { return hits == allRaysHit; }
    [[nodiscard]] bool isGood() const { return hasGround() && !blocker && !killVolume && !belowMinZ; }
    bool operator==(const LandingVerdict&) const = default;
};

/// How a drop straight down ends.
struct FreeFall {
    Vec3 end; ///< the capsule's centre where it stands, or where the reborn is triggered
    bool deadly = false;
    std::optional<std::size_t> killVolume; ///< absent in a deadly drop: it passed min_z
};

/// Answers questions about the places of one level, with all of it loaded. Positions are the capsule's centre.
/// It refers to its three arguments, takes under a millisecond to make, and any number of threads may share it.
class LevelGround {
public:
    LevelGround(const Level& level, const Constants& constants, const CollisionWorld& world);

    [[nodiscard]] const Level& level() const { return level_; }
    [[nodiscard]] const Constants& constants() const { return constants_; }
    [[nodiscard]] const CollisionWorld& world() const { return world_; }

    [[nodiscard]] LandingVerdict judgeLanding(Vec3 target) const;

    /// One sentence for the designer who is dragging the target: the verdict's worst part, or that all is well.
    [[nodiscard]] Message describe(const LandingVerdict& verdict) const;

    /// The geometry that the capsule is stuck in. The engine lifts it out of anything lower than a step.
    [[nodiscard]] std::optional<std::size_t> blockerAt(Vec3 position) const;

    /// Whether a player there would pass the nine rays that record a safe point.
    [[nodiscard]] bool canRecordAt(Vec3 position) const;

    [[nodiscard]] std::optional<std::size_t> killVolumeAt(Vec3 position) const;
    [[nodiscard]] bool isDeadly(Vec3 position) const;
    [[nodiscard]] FreeFall dropFrom(Vec3 position) const;

    [[nodiscard]] bool isWalkable(const RayHit& floor) const { return floor.normal.z >= leastWalkableNormalZ_; }
    [[nodiscard]] Vec3 standingOn(const RayHit& floor) const;

    enum class Backs {
        Likely, ///< only those that seem to be floors that are wound the wrong way
        All     ///< also those of ceilings
    };

    /// Fills `floors` with every surface in a column that faces up, top first, and with the backs of open meshes.
    void findFloors(Vec3 top, double depthCm, std::vector<RayHit>& floors, Backs backs = Backs::Likely) const;

    /// Whether a player would die both at a node in that place and beside it.
    [[nodiscard]] bool isOverVoid(Vec3 node) const;
    [[nodiscard]] bool isUnderLandscape(Vec3 position) const;

    /// Where a player can walk, drop and jump.
    [[nodiscard]] const LevelTiles& tiles() const;

    /// The nodes by their index, and after them the born point, each with the reach of a node.
    [[nodiscard]] const BoundsTree& anchors() const;

private:
    struct Walking;

    const Walking& walking() const;

    const Level& level_;
    const Constants& constants_;
    const CollisionWorld& world_;
    BoundsTree killVolumes_;
    double leastWalkableNormalZ_;
    bool hasMovables_;
    std::shared_ptr<Walking> walking_; ///< filled when it is first needed
};

/// Rounds a point for a message or a file. Adding zero turns -0 into 0.
inline Vec3 inWholeCm(Vec3 point) {
    return {std::round(point.x) + 0.0, std::round(point.y) + 0.0, std::round(point.z) + 0.0};
}

/// How far from a node a player may stand to use it.
inline constexpr double nodeReachCm = 200;

} // namespace waygate
