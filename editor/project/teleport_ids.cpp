#include "editor/project/teleport_ids.h"

#include <span>

namespace waygate {
namespace {

std::int64_t derivedIdOf(std::string_view levelId, const Node& node) {
    return teleportIdOf({.id = std::string(levelId)}, {.id = node.id});
}

} // namespace

void setTeleportId(std::string_view levelId, Node& node, std::int64_t id) {
    node.teleportId = derivedIdOf(levelId, node) == id ? std::nullopt : std::optional(id);
}

void takeFreeTeleportId(const Project& project, std::string_view levelId, Node& node) {
    const auto isSpelledOut = [&](std::int64_t id) {
        return std::ranges::any_of(project.levels, [&](const Level& level) {
            return std::ranges::any_of(level.nodes, [&](const Node& other) { return other.teleportId == id; });
        });
    };
    if (std::int64_t id = derivedIdOf(levelId, node); !node.teleportId && isSpelledOut(id)) {
        while (isSpelledOut(id)) {
            ++id;
        }
        node.teleportId = id;
    }
}

std::pair<const Level*, const Node*> nodeWithTeleportId(const Project& project, std::optional<std::int64_t> id) {
    for (const Level& level : id ? std::span(project.levels) : std::span<const Level>()) {
        for (const Node& node : level.nodes) {
            if (teleportIdOf(level, node) == id) {
                return {&level, &node};
            }
        }
    }
    return {};
}

} // namespace waygate
