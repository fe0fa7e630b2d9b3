#pragma once

#include "editor/checks/walk/surroundings.h"
#include "editor/checks/walk/walk_tile.h"

namespace waygate {

/// How far around a tile its survey looks. No jump is followed further.
inline constexpr int tileMarginCells = blockCells;

/// The square of `surroundings` is the tile with its margin.
WalkTile surveyTile(const Surroundings& surroundings);

} // namespace waygate
