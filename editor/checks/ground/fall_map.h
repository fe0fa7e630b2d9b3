#pragma once

#include "editor/checks/ground/level_ground.h"
#include "editor/checks/walk/walk_graph.h"
#include "runtime/config/project.h"

namespace waygate {

/// A fall that costs more than this is a long set-back: about eight seconds of running.
inline constexpr double longSetBackCm = 5000;

/// How a fall ends, from the best to the worst.
enum class FallVerdict : std::uint8_t {
    Fine,
    LongSetBack,
    BackToBorn, ///< the safe point has streamed out by the time of the fall
    MayLoop,    ///< a safe point can be recorded where the reborn is triggered
    Loops       ///< the reborn puts the player where another follows
};

/// One place to fall from, for a player who ran there by the shortest way from the nearest arrival.
struct FallEdge {
    Vec3 position; ///< the capsule's centre on the last step
    Vec3 outwards; ///< of unit length, over the edge
    Vec3 trigger;  ///< where the reborn begins
    Pose reborn;   ///< where it puts the player, and facing which way
    double setBackCm = 0;
    bool facesLookAt = false;
    bool serverDecides = false; ///< `reborn` then holds only if the server has no point
    FallVerdict verdict = FallVerdict::Fine;
    std::optional<std::size_t> killVolume; ///< index into Level::killVolumes; absent: the fall passes min_z
    std::optional<std::size_t> area;       ///< the top one at the edge; index into Level::rebornAreas

    bool operator==(const FallEdge&) const = default;
};

struct FallMap {
    double spacingCm = cellCm; ///< about the length of edge that each entry stands for
    std::vector<FallEdge> edges;
    std::vector<std::size_t> unreachedNodes; ///< into Level::nodes
    std::optional<Vec3> cutShortAt;          ///< players reach more ground than the limit, and this is in the rest
};

/// Walks, drops and jumps from the level's born point and every target in it, recording safe points as the runtime
/// does. The first survey of a large level takes seconds, so an editor runs it in the background.
FallMap mapFalls(const Project& project, const LevelGround& ground, const JobControl& work = {},
                 std::size_t mostTiles = maxWalkTiles);

/// One sentence about the edge, for a tooltip.
Message describeFall(const FallEdge& edge);

} // namespace waygate
