#pragma once

#include "editor/project/level_objects.h"

#include <map>
#include <unordered_map>

namespace waygate {

/// Finds thousands of objects by their keys, where a search for each would take their square. It is valid while no
/// object is added, removed or renamed.
class ObjectFinder {
public:
    explicit ObjectFinder(const Project& project) : project_(project) {}

    /// The object's place in its level's list; none if it does not exist, or if the key is a level's.
    std::optional<std::size_t> indexOf(const ObjectKey& key) {
        const Level* level = findById(project_.levels, key.level);
        if (!level || key.kind == ObjectKind::Level) {
            return std::nullopt;
        }
        const auto [entry, isNew] = lists_.try_emplace({level, key.kind});
        auto& indices = entry->second;
        if (isNew) {
            visitList(*level, key.kind, [&](const auto& list) {
                indices.reserve(list.size());
                for (std::size_t index = 0; index < list.size(); ++index) {
                    indices.emplace(list[index].id, index);
                }
            });
        }
        const auto found = indices.find(key.id);
        return found == indices.end() ? std::nullopt : std::optional(found->second);
    }

    /// As objectAt().
    const void* find(const ObjectKey& key) {
        const Level* level = findById(project_.levels, key.level);
        const std::optional<std::size_t> index = indexOf(key);
        if (!index) {
            return key.kind == ObjectKind::Level ? level : nullptr;
        }
        return visitList(*level, key.kind, [&](const auto& list) -> const void* { return &list[*index]; });
    }

private:
    const Project& project_;
    std::map<std::pair<const Level*, ObjectKind>, std::unordered_map<std::string, std::size_t>> lists_;
};

} // namespace waygate
