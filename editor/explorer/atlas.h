#pragma once

#include "editor/world/project_worlds.h"

namespace waygate {

/// A few steps that end in a fall.
struct Brink {
    Vec3 position;
    Vec3 beyond;
};

struct AtlasLevel {
    std::string id;
    std::vector<Vec3> spots; ///< where a teleport lands well; never empty
    std::vector<Brink> brinks;
    double minZCm = 0;
};

struct AtlasNode {
    std::string id;
    std::string targetLevel; ///< empty: wherever the player came from
};

/// The places that generated sessions use. The explorer's own targets are all sound, so a player who is
/// stranded was stranded by one of the project's nodes, or by the runtime.
struct Atlas {
    std::vector<AtlasLevel> levels; ///< those in which a player can stand
    std::vector<AtlasNode> nodes;
    std::vector<Vec3> serverPoints; ///< harmless in every level in which the server's point can be used
};

Atlas surveyAtlas(const Project& project, const ProjectWorlds& worlds);

} // namespace waygate
