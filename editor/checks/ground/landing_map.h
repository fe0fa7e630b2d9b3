#pragma once

#include "editor/base/job.h"
#include "editor/checks/ground/level_ground.h"

namespace waygate {

enum class Landing : std::uint8_t {
    Good,
    Strands, ///< walkable, but a ray misses
    Blocked, ///< the capsule does not fit
    Deadly,  ///< in a kill volume, or below min_z
    Steep    ///< not walkable
};

struct LandingSample {
    Vec3 ground; ///< on the surface
    Vec3 normal;
    Landing landing = Landing::Good;

    bool operator==(const LandingSample&) const = default;
};

/// Where a teleport can land: every floor under each point of a square grid along the world's axes.
struct LandingMap {
    double spacingCm = 0; ///< the points lie half-way between its multiples
    std::vector<LandingSample> samples;
    std::uint64_t rayCount = 0;

    /// The share of the walkable ground, with room for a capsule, on which the probe would wait for ever.
    [[nodiscard]] double strandingShare() const;
};

struct LandingMapOptions {
    std::optional<Bounds> region; ///< only X and Y count; absent: all static geometry
    double finestSpacingCm = 25;
    std::size_t mostColumns = 250'000; ///< the spacing widens to stay within this
};

LandingMap mapLandings(const LevelGround& ground, const LandingMapOptions& options = {}, const JobControl& work = {});

/// The bounds of all geometry that is not `movable`, which leaves out an ocean.
Bounds staticBoundsOf(const CollisionWorld& world);

/// The finest spacing, in whole centimetres, at which the region has about `mostColumns` at most.
double gridSpacingCmFor(const Bounds& region, double finestCm, std::size_t mostColumns);

} // namespace waygate
