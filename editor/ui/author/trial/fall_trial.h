#pragma once

#include "editor/checks/level_ground.h"
#include "runtime/base/result.h"

namespace waygate {

/// A player stands at `position` until a safe point has been recorded there, and runs off the nearest deadly edge.
Result<Scenario> fallFrom(const LevelGround& ground, Vec3 position);

/// The same, from a place where that area is on top.
Result<Scenario> fallWithin(const LevelGround& ground, const RebornArea& area);

} // namespace waygate
