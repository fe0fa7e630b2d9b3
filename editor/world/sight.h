#pragma once

#include "editor/world/collision_world.h"

namespace waygate {

/// Whether the mesh is the inside of a building or cave: its ceilings lie above its floors, where a solid's undersides
/// lie below its tops. An editor draws only the front of its faces, as Unreal does, so that one can look in.
bool isInterior(const TriangleMesh& mesh);

/// As CollisionWorld::castRay(), but it passes through the back of an interior, as the view does.
std::optional<RayHit> castSight(const CollisionWorld& world, Vec3 origin, Vec3 unitDirection, double lengthCm);

} // namespace waygate
