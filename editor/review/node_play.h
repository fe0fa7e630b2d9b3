#pragma once

#include "editor/project/level_objects.h"
#include "editor/session/model/episode.h"
#include "editor/world/project_worlds.h"

namespace waygate {

/// What a player sees of one use of a node. All is absent if the node starts no teleport.
struct NodePlay {
    std::optional<Outcome> outcome;
    std::optional<Flow> flow;
    std::optional<MaskPath> maskPath;
    std::optional<Millis> durationMs; ///< absent if it does not end

    auto operator<=>(const NodePlay&) const = default;
};

NodePlay playNode(const Project& project, const ProjectWorlds& worlds, const ObjectKey& node);

/// "seamless, black_screen, 1.25 s".
Message playWords(const NodePlay& play);

} // namespace waygate
