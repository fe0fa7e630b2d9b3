#pragma once

#include "editor/world/embree.h"

#include <assimp/mesh.h>

#include <functional>

namespace waygate {

/// The best of some rounds, on the wall clock.
double secondsFor(const std::function<void()>& work, int rounds = 3);

/// Commits the geometry, and gives it to the scene.
void attachBare(RTCScene scene, RTCGeometry geometry);

/// Embree's own triangles, in a scene that is committed.
RTCScene bareSceneOf(RTCDevice device, const aiMesh& mesh);

/// Casts one ray straight down, in a file's metres and axes, where Y is up.
bool castBareRay(RTCScene scene, double xM, double yM, double zM, double lengthM);

} // namespace waygate
