#include "runtime/config/project.h"

namespace waygate {

const Reason* findReason(const Project& project, std::string_view name) {
    const auto found = std::ranges::find(project.reasons, name, &Reason::name);
    return found == project.reasons.end() ? nullptr : &*found;
}

std::string_view reasonOf(const Node& node) {
    constexpr std::array byKind{"portal", "dungeon_enter", "dungeon_exit"};
    return node.reason.empty() ? byKind[static_cast<std::size_t>(node.kind)] : std::string_view(node.reason);
}

std::int64_t teleportIdOf(const Level& level, const Node& node) {
    if (node.teleportId) {
        return *node.teleportId;
    }
    // FNV-1a, kept above the ids that people type and within a signed 32-bit integer.
    std::uint32_t hash = 2166136261U;
    for (const char letter : level.id + "/" + node.id) {
        hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619U;
    }
    constexpr std::uint32_t firstDerivedId = 1000000000;
    return firstDerivedId + hash % firstDerivedId;
}

RebornLocation rebornLocationOf(const Project& project, int ruleId) {
    const RebornRule* rule = findById(project.rebornRules, ruleId);
    return rule ? rule->location : RebornLocation::Recorded;
}

double minZCmOf(const Level& level, const Constants& constants) {
    return level.minZCm.value_or(constants.reborn.defaultMinZCm);
}

Vec3 standingAtBorn(const Level& level, const Constants& constants) {
    return raised(level.born, constants.character.capsuleHalfHeightCm);
}

} // namespace waygate
