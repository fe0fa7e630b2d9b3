#pragma once

#include "editor/checks/ground/level_ground.h"

namespace waygate {

/// The nearest place, on any floor and in whole centimetres, where a teleport lands well: all nine rays hit with a
/// little to spare, the whole capsule fits, nothing kills, and the player can leave. A place that no player can walk
/// to, such as a roof, counts as 50 m further off. Usually takes about a millisecond. A patch much smaller than its
/// distance can be overlooked for a larger one further off. `evidence` grows to hold all that the answer depends on.
std::optional<Vec3> nearestGoodSpot(const LevelGround& ground, Vec3 target, Bounds* evidence = nullptr);

} // namespace waygate
