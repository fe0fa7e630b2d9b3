#pragma once

#include "editor/world/project_worlds.h"

namespace waygate {

/// A place at a deadly edge, and a point beyond the edge to walk to.
struct LedgeEdge {
    Vec3 position;
    Vec3 beyond;
};

struct LevelPlaces {
    std::string id;
    std::vector<Vec3> spots; ///< where a teleport lands well; never empty
    std::vector<LedgeEdge> ledges;
    double minZCm = 0;
};

struct UsableNode {
    std::string id;
    std::string targetLevel; ///< empty: wherever the player came from
};

/// The places that generated sessions use. The explorer's own targets are all sound, so a player who is
/// stranded was stranded by one of the project's nodes, or by the runtime.
struct Places {
    std::vector<LevelPlaces> levels; ///< those in which a player can stand
    std::vector<UsableNode> nodes;
    std::vector<Vec3> serverPoints; ///< harmless in every level in which the server's point can be used
};

Places findPlaces(const Project& project, const ProjectWorlds& worlds);

} // namespace waygate
