#include "editor/review/edit_reach.h"

namespace waygate {

EditReach::EditReach(const Project& old, const Project& now, std::span<const ProjectEdit> edits) {
    for (std::size_t index = 0; index < edits.size(); ++index) {
        const ObjectKey& object = edits[index].object;
        EditRuns& runs = edits_[object.kind == ObjectKind::Node ? object : ObjectKey{object.level}];
        if (runs.empty() || runs.back().end != index) {
            runs.push_back({index, index});
        }
        ++runs.back().end;
    }
    for (const Project* project : {&old, &now}) {
        for (const Level& level : project->levels) {
            for (const Node& node : level.nodes) {
                if (node.kind == NodeKind::TeleportDungeon) {
                    entrances_[targetLevelOf(level.id, node)].insert({level.id, ObjectKind::Node, node.id});
                }
            }
        }
    }
}

NodeNeeds EditReach::needsOf(const ObjectKey& key, const Node& old, const Node& now) const {
    NodeNeeds needs{{key.level, targetLevelOf(key.level, old), targetLevelOf(key.level, now)}, {key}};
    // An exit with no target is played by coming in first.
    if (const auto found = entrances_.find(key.level); found != entrances_.end() && (!old.target || !now.target)) {
        for (const ObjectKey& entrance : found->second) {
            needs.levels.insert(entrance.level);
            needs.nodes.insert(entrance);
        }
    }
    return needs;
}

EditRuns EditReach::editsWithin(const NodeNeeds& needs) const {
    EditRuns runs;
    const auto add = [&](const ObjectKey& key) {
        if (const auto found = edits_.find(key); found != edits_.end()) {
            runs.insert(runs.end(), found->second.begin(), found->second.end());
        }
    };
    add({});
    std::ranges::for_each(needs.levels, [&](const std::string& level) { add({level}); });
    std::ranges::for_each(needs.nodes, add);
    std::ranges::sort(runs);
    return runs;
}

} // namespace waygate
