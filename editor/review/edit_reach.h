#pragma once

#include "editor/review/project_edits.h"

#include <map>
#include <set>

namespace waygate {

/// Neighbours in a list of edits: from `first` to before `end`.
struct EditRun {
    std::size_t first = 0;
    std::size_t end = 0;

    auto operator<=>(const EditRun&) const = default;
};

/// In order, and none of them empty.
using EditRuns = std::vector<EditRun>;

/// What the simulation of one node reads, in either state, beside what holds everywhere.
struct NodeNeeds {
    std::set<std::string> levels; ///< all of each but its nodes
    std::set<ObjectKey> nodes;
};

/// Knows which edits can affect which node.
class EditReach {
public:
    EditReach(const Project& old, const Project& now, std::span<const ProjectEdit> edits);

    [[nodiscard]] NodeNeeds needsOf(const ObjectKey& key, const Node& old, const Node& now) const;
    [[nodiscard]] EditRuns editsWithin(const NodeNeeds& needs) const;

private:
    std::map<ObjectKey, EditRuns> edits_;                  ///< of a node, of a level's other parts, or of no level
    std::map<std::string, std::set<ObjectKey>> entrances_; ///< by the level that they lead into
};

} // namespace waygate
