#pragma once

#include "editor/project/level_objects.h"
#include "editor/viewport/scene/scene.h"
#include "editor/world/collision_world.h"
#include "runtime/config/constants.h"

namespace waygate {

// How a level's things look, in every workspace.

/// Adds a box, or the model of a file if that is ready.
void addGeometry(Scene& scene, const Geometry& geometry, std::optional<SceneModel> model);
/// `isWater`: it is the body of a sea that is drawn already, so only its outline is added.
void addKillVolume(Scene& scene, const KillVolume& volume, bool isWater);
/// Whether the geometry is a box of water that about holds the volume.
bool fillsWater(const KillVolume& volume, const Geometry& geometry);
void addBornPoint(Scene& scene, const Level& level);

/// Adds a node: a pad with a column of light, and its name.
void addNode(Scene& scene, const Node& node, const CharacterConstants& character);
/// Adds the arc to the node's target and a see-through character there, if the target lies in `level`.
void addNodeTarget(Scene& scene, const Level& level, const Node& node, const CharacterConstants& character);

/// Adds a see-through box with its name, and an area's LookAt. `active` adds only a brighter outline.
void addVolume(Scene& scene, const LevelObject& volume, bool active = false, std::size_t depth = 0);

/// For each area, the number of larger ones that hold its centre, up to the number that colours tell apart.
std::vector<std::size_t> nestingDepthsOf(const std::vector<RebornArea>& areas);
QColor areaColor(std::size_t depth);

/// Adds the nine rays: green and solid where they hit, red and dashed where they miss.
void addProbeRays(Scene& scene, const ProbeGrid& grid, RayHits hits);

/// The box that frames a level: its nodes and its ground, without water.
Box overviewOf(const Level& level, const CollisionWorld* world);

} // namespace waygate
