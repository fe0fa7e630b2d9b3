#pragma once

#include "editor/session/model/episode.h"
#include "editor/ui/author/editing/pieces.h"
#include "editor/world/project_worlds.h"

namespace waygate {

struct SequenceSpan {
    Sequence sequence{};
    Millis fromMs = 0;
    Millis toMs = 0;

    bool operator==(const SequenceSpan&) const = default;
};

/// What the runtime really does when a player uses one node.
struct NodeTrial {
    Scenario scenario; ///< plays it, and ends soon after
    Millis usedMs = 0;
    Episode episode;
    std::vector<SequenceSpan> sequences;
    std::optional<Millis> flyUpMs; ///< when the skill started

    [[nodiscard]] bool isStuck() const { return !episode.endMs && !episode.groundConfirmedMs; }
};

/// The player stands at the node. For an exit with no target, it has first come in by a node that leads there.
Result<NodeTrial> tryNode(const Project& project, const ProjectWorlds& worlds, const ObjectKey& key);

} // namespace waygate
