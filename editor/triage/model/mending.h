#pragma once

#include "editor/checks/ground/level_ground.h"
#include "editor/project/level_objects.h"
#include "editor/triage/model/triage.h"

namespace waygate {

// From a hot spot to the part of the project that would mend it.

/// The project's level that a log's name for it means, or null. A log with no name means a project's only level.
const Level* levelNamed(const Project& project, std::string_view name);

/// The node or reborn area by which to mend a hot spot. An area with no id is one that has yet to be added.
std::optional<ObjectKey> remedyFor(const Project& project, const HotSpot& spot);

/// The nearest place above a hot spot of falls at which a safe point can be recorded; none if it is over 30 m away.
std::optional<Vec3> edgeNear(const LevelGround& ground, const HotSpot& spot);

/// An area that holds the hot spot, that edge, and the last steps towards it.
RebornArea rebornAreaAround(const HotSpot& spot, Vec3 edge);

} // namespace waygate
