#pragma once

#include "runtime/config/project.h"

namespace waygate {

// The game and its server know a node by its teleport id. A node with no `teleport_id` has one that is made from its
// own name and its level's, so an edit that changes those has to keep the id.

/// Gives the node that id. It is spelled out only if the names do not give it.
void setTeleportId(std::string_view levelId, Node& node, std::int64_t id);

/// For a node that is about to be added. A renamed node may still hold the id that this one's names give.
void takeFreeTeleportId(const Project& project, std::string_view levelId, Node& node);

/// Both are null if no node has that id.
std::pair<const Level*, const Node*> nodeWithTeleportId(const Project& project, std::optional<std::int64_t> id);

} // namespace waygate
