#pragma once

#include "editor/base/job.h"
#include "editor/review/node_play.h"
#include "editor/review/old_geometry.h"
#include "editor/review/project_edits.h"

namespace waygate {

struct NodeChange {
    ObjectKey node;
    NodePlay before;
    NodePlay after;
    std::optional<EditName> cause; ///< an edit that alone turns `before` into `after`

    bool operator==(const NodeChange&) const = default;
};

struct NodeChanges {
    std::vector<NodeChange> changed; ///< in order of level and id
    std::vector<ObjectKey> added;
    std::vector<ObjectKey> removed;
    std::size_t notPlayed = 0; ///< of the nodes that an edit may affect
};

/// Plays the nodes in both states. A node that no edit can affect is left out, since a simulation is deterministic.
NodeChanges compareNodes(Project now, const ProjectWorlds& worlds, Project old, const OldGeometry& oldGeometry,
                         const JobControl& work = {});

/// The changes that share a cause.
struct CauseGroup {
    std::optional<EditName> cause;
    std::vector<const NodeChange*> changes;
};

/// The largest group comes first, and that of the changes which no single edit explains comes last.
std::vector<CauseGroup> groupByCause(const std::vector<NodeChange>& changes);

/// "constants.masks.promote_distance_m: 100 → 500".
Message causeWords(const std::optional<EditName>& cause);

} // namespace waygate
