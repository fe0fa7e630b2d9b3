#include "editor/review/renamed_nodes.h"

#include <set>

namespace waygate {
namespace {

std::set<std::string> nodeIdsIn(const Level& level) {
    std::set<std::string> ids;
    std::ranges::transform(level.nodes, std::inserter(ids, ids.end()), &Node::id);
    return ids;
}

} // namespace

RenamedNodes followRenamedNodes(const Project& now, Project& old) {
    RenamedNodes newIds;
    for (Level& oldLevel : old.levels) {
        const Level* level = findById(now.levels, oldLevel.id);
        if (level == nullptr) {
            continue;
        }
        const std::set<std::string> ids = nodeIdsIn(*level);
        const std::set<std::string> oldIds = nodeIdsIn(oldLevel);
        std::map<std::int64_t, const Node*> added;
        for (const Node& node : level->nodes) {
            if (!oldIds.contains(node.id)) {
                added.emplace(teleportIdOf(*level, node), &node);
            }
        }
        for (Node& node : oldLevel.nodes) {
            if (const auto heir = ids.contains(node.id) ? added.end() : added.find(teleportIdOf(oldLevel, node));
                heir != added.end()) {
                newIds[{level->id, node.id}] = heir->second->id;
                node.id = heir->second->id;
                node.teleportId = heir->second->teleportId;
                added.erase(heir);
            }
        }
    }
    return newIds;
}

} // namespace waygate
