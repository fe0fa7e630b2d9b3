#include "editor/checks/level_network.h"
#include "editor/checks/validators.h"

namespace waygate {

void validateNetwork(Validation& validation) {
    const LevelNetwork network = networkOf(validation.project);
    for (std::size_t index = 0; index < network.levels.size(); ++index) {
        const Level& level = validation.project.levels[index];
        const ProblemSubject subject{levelPart(level.id), "", level.id};
        if (network.levels[index].hasNoWayOut) {
            const LevelLink& link = *std::ranges::find_if(
                network.links, [&](const LevelLink& one) { return one.to == index && one.hasNoWayBack; });
            const Text text =
                Text("check.no_way_out",
                     "The node \"{node}\" leads here from \"{level}\", and no chain of nodes leads back there.");
            validation.report("no_way_out", Severity::Warning, subject,
                              text.with("node", link.nodes.front()).with("level", network.levels[link.from].id));
        }
        if (network.levels[index].isUnreachable) {
            validation.report(
                "unreachable_level", Severity::Warning, subject,
                Text("check.unreachable_level",
                     "No node of another level leads here, and no scenario or setting names this level."));
        }
        for (const Node& node : level.nodes) {
            if (node.kind == NodeKind::TeleportDungeon && node.target && targetLevelOf(level.id, node) == level.id) {
                validation.report("entrance_to_own_level", Severity::Warning, level, node, "target.level",
                                  Text("check.entrance_to_own_level",
                                       "The dungeon's entrance leads into its own level. Choose the dungeon as the "
                                       "target's level."));
            }
        }
    }
}

} // namespace waygate
