#pragma once

#include "editor/checks/ground/level_ground.h"
#include "runtime/reborn/area_stack.h"

namespace waygate {

/// The stack of areas for a player who arrives at once, with the capsule's centre at `position`.
AreaStack areasAt(const Level& level, Vec3 position);

/// An area that is on top instead for a player who walks in another way, since the top does not lie inside it; or null.
const RebornArea* rivalOfTop(const AreaStack& stack);

/// Whether the box holds a place where a safe point can be recorded.
bool canRecordWithin(const LevelGround& ground, const Box& box);

/// Whether the box is so large that canRecordWithin() spreads its tries, and may miss a small place.
bool isSearchedCoarsely(const LevelGround& ground, const Box& box);

} // namespace waygate
