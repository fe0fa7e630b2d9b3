#pragma once

#include "editor/project/level_objects.h"
#include "editor/viewport/scene.h"
#include "editor/world/collision_world.h"
#include "runtime/config/constants.h"

namespace waygate {

// How a level's things look, in every workspace.

/// Adds the boxes of `level`, and the meshes of `world`, which may be null or out of date.
void addGeometry(Scene& scene, const Level& level, const CollisionWorld* world);
void addKillVolumes(Scene& scene, const Level& level);
void addBornPoint(Scene& scene, const Level& level);

/// Adds a node: a pad with a column of light, and its name.
void addNode(Scene& scene, const Node& node, const CharacterConstants& character);
/// Adds the arc to the node's target and a see-through character there, if the target lies in `level`.
void addNodeTarget(Scene& scene, const Level& level, const Node& node, const CharacterConstants& character);

/// Adds a see-through box with its name, and an area's LookAt. `active` adds only a brighter outline.
void addVolume(Scene& scene, const LevelObject& volume, bool active = false);

/// Adds the nine rays: green and solid where they hit, red and dashed where they miss.
void addProbeRays(Scene& scene, const ProbeGrid& grid, RayHits hits);

/// The box that frames a level: its nodes and its ground, without water.
Box overviewOf(const Level& level, const CollisionWorld* world);

} // namespace waygate
