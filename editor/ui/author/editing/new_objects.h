#pragma once

#include "editor/ui/author/editing/pieces.h"

namespace waygate {

enum class Placeable { Portal, DungeonEntrance, DungeonExit, RebornArea, KillVolume, Box };

inline bool isNode(Placeable what) {
    return what < Placeable::RebornArea;
}

/// Where the user clicked, or the two corners between which they dragged.
struct Footprint {
    Vec3 ground;
    std::optional<Vec3> corner;
    bool overVoid = false;
};

/// The box of an area, a kill volume or a block. A block stands on the ground, and over a void it becomes ground.
Box newBox(Placeable what, const Footprint& footprint);

/// Under an id that may be taken. A node's target starts out where the node stands.
LevelObject newObject(Placeable what, const Footprint& footprint, const Constants& constants);

} // namespace waygate
