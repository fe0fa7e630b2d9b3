#pragma once

#include "editor/checks/level_ground.h"

namespace waygate {

/// The reborn areas at one point, for a player who arrives there at once.
struct AreasAtPoint {
    std::vector<std::size_t> stack; ///< indices into Level::rebornAreas, top first
    Millis intervalMs = 0;          ///< between attempts to record a safe point
    std::optional<Vec3> lookAt;

    /// The areas that are on top instead for a player who walks in another way, since the top does not lie inside them.
    std::vector<std::size_t> rivals;

    [[nodiscard]] bool dependsOnWayIn() const { return !rivals.empty(); }
};

/// `position` is the capsule's centre.
AreasAtPoint areasAtPoint(const Level& level, const Constants& constants, Vec3 position);

/// Between attempts to record a safe point, under that top area or outside all.
Millis recordingIntervalMs(const RebornArea* top, const Constants& constants);

/// Whether the box holds a place where a safe point can be recorded.
bool canRecordWithin(const LevelGround& ground, const Box& box);

} // namespace waygate
