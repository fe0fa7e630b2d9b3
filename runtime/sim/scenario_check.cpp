#include "runtime/sim/scenario_check.h"

#include "runtime/config/scenario_references.h"

namespace waygate::sim {
namespace {

constexpr double mostCellsAcrossRange = 64;
constexpr std::size_t mostPlayers = 64;

Message firstFault(const Project& project, const Scenario& scenario) {
    if (scenario.tickMs <= 0) {
        return Text("sim.no_tick", "tick_ms must be at least 1");
    }
    if (scenario.players.size() > mostPlayers) {
        return Text("sim.too_many_players", "a scenario may have at most {most} players").with("most", mostPlayers);
    }
    for (const Level& level : project.levels) {
        if (level.streaming && (level.streaming->cellSizeCm <= 0 ||
                                level.streaming->loadingRangeCm > level.streaming->cellSizeCm * mostCellsAcrossRange)) {
            return Text("sim.too_many_cells",
                        "level '{level}': loading_range_cm may be at most {most} times cell_size_cm")
                .with("level", level.id)
                .with("most", mostCellsAcrossRange);
        }
    }
    const std::optional<BrokenReference> broken = findBrokenReference(project, scenario);
    return broken ? broken->cause : Message();
}

} // namespace

NodeUse findNode(const Project& project, std::string_view nodeId, const Level* preferred) {
    if (const Node* node = preferred ? findById(preferred->nodes, nodeId) : nullptr) {
        return {preferred, node};
    }
    for (const Level& level : project.levels) {
        if (const Node* node = findById(level.nodes, nodeId)) {
            return {&level, node};
        }
    }
    return {};
}

Status checkScenario(const Project& project, const Scenario& scenario) {
    const Message fault = firstFault(project, scenario);
    if (fault.empty()) {
        return Done{};
    }
    return Error{fault, scenario.id.empty() ? "" : "scenarios/" + scenario.id + ".yaml"};
}

} // namespace waygate::sim
