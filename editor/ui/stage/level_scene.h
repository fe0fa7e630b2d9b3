#pragma once

#include "editor/viewport/scene.h"
#include "editor/world/collision_world.h"
#include "runtime/config/constants.h"

namespace waygate {

// How a level's things look, in every workspace.

/// Boxes come from `level`, and meshes from `world`, which may be null or behind.
void addGeometry(Scene& scene, const Level& level, const CollisionWorld* world);
void addKillVolumes(Scene& scene, const Level& level);
void addBornPoint(Scene& scene, const Level& level);

/// A pad with a column of light, and its name.
void addNode(Scene& scene, const Node& node, const CharacterConstants& character);
/// The arc to a target in `level`, and the ghost of who lands there. Nothing for a target elsewhere.
void addNodeTarget(Scene& scene, const Level& level, const Node& node, const CharacterConstants& character);

/// With its LookAt marker. `active` draws a brighter outline over one that is there already.
void addRebornArea(Scene& scene, const RebornArea& area, bool active = false);

/// Nine rays: green and solid where they hit, red and dashed where they miss.
void addProbeRays(Scene& scene, const ProbeGrid& grid, RayHits hits);

/// What is worth seeing of a level: its places and its ground, without an endless sea.
Box overviewOf(const Level& level, const CollisionWorld* world);

} // namespace waygate
