#pragma once

#include "editor/review/edit_reach.h"
#include "editor/review/node_changes.h"

namespace waygate {

/// A node, and the edits that can affect it.
struct Suspects {
    NodeChange change;
    EditRuns edits;
};

/// Finds the edit that explains a node's change, by making ever smaller runs of the edits to the old project, and
/// playing the node again. All nodes share each such state. A cause is named only if it alone gives the new result.
class CauseSearch {
public:
    /// All four must outlive it.
    CauseSearch(const Project& old, const OldGeometry& oldGeometry, const Project& now, const ProjectWorlds& worlds);

    [[nodiscard]] const std::vector<ProjectEdit>& edits() const { return edits_; }

    void findCauses(std::vector<Suspects>& nodes, const JobControl& work) const;

private:
    /// The edits of `run` are known to give each of these nodes its new result.
    void narrow(EditRun run, const std::vector<Suspects*>& nodes, const JobControl& work) const;
    [[nodiscard]] std::vector<Suspects*> explainedBy(EditRun run, const std::vector<Suspects*>& nodes,
                                                     const JobControl& work) const;
    [[nodiscard]] std::optional<EditName> nameFor(const EditRuns& runs) const;

    const Project& old_;
    const OldGeometry& oldGeometry_;
    const ProjectWorlds& worlds_;
    std::vector<ProjectEdit> edits_; ///< if files of geometry have changed, the last stands for them
};

} // namespace waygate
