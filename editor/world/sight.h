#pragma once

#include "editor/world/collision_world.h"

namespace waygate {

/// As CollisionWorld::castRay(), but it passes through the back of an interior, as the view does.
std::optional<RayHit> castSight(const CollisionWorld& world, Vec3 origin, Vec3 unitDirection, double lengthCm);

} // namespace waygate
