#pragma once

#include "editor/checks/ground/level_ground.h"

namespace waygate {

/// The nearest place, on any floor and in whole centimetres, where a teleport lands well: all nine rays hit with a
/// little to spare, the whole capsule fits, and nothing kills. Usually takes well under a millisecond.
/// A patch much smaller than its distance can be overlooked for a larger one further off.
std::optional<Vec3> nearestGoodSpot(const LevelGround& ground, Vec3 target);

} // namespace waygate
