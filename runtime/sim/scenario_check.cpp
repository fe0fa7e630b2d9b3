#include "runtime/sim/scenario_check.h"

namespace waygate::sim {
namespace {

constexpr double mostCellsAcrossRange = 64;
constexpr std::size_t mostPlayers = 64;

Message checkLevel(const Project& project, const std::string& level) {
    return findById(project.levels, level)
               ? Message()
               : Text("sim.no_level", "the project has no level '{level}'").with("level", level);
}

Message checkAction(const Project& project, const StepAction& action) {
    if (const auto* use = std::get_if<steps::UseNode>(&action); use && !findNode(project, use->node, nullptr).node) {
        return Text("sim.no_node", "no level has a node '{node}'").with("node", use->node);
    }
    if (const auto* teleport = std::get_if<steps::Teleport>(&action); teleport && !teleport->level.empty()) {
        return checkLevel(project, teleport->level);
    }
    if (const auto* travel = std::get_if<steps::Travel>(&action)) {
        return checkLevel(project, travel->level);
    }
    return {};
}

Message firstFault(const Project& project, const Scenario& scenario) {
    if (scenario.tickMs <= 0) {
        return Text("sim.no_tick", "tick_ms must be at least 1");
    }
    if (scenario.players.size() > mostPlayers) {
        return Text("sim.too_many_players", "a scenario may have at most {most} players").with("most", mostPlayers);
    }
    if (Message fault = checkLevel(project, scenario.level); !fault.empty()) {
        return fault;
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
    const std::vector<ScenarioPlayer> players = playersOf(scenario);
    for (const Step& step : scenario.steps) {
        for (const std::string& player : step.players) {
            if (!findById(players, player)) {
                return Text("sim.no_player", "the scenario has no player '{player}'").with("player", player);
            }
        }
        if (Message fault = checkAction(project, step.action); !fault.empty()) {
            return fault;
        }
    }
    return {};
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

std::vector<ScenarioPlayer> playersOf(const Scenario& scenario) {
    return scenario.players.empty() ? std::vector{ScenarioPlayer{"a"}} : scenario.players;
}

Status checkScenario(const Project& project, const Scenario& scenario) {
    const Message fault = firstFault(project, scenario);
    if (fault.empty()) {
        return Done{};
    }
    return Error{fault, scenario.id.empty() ? "" : "scenarios/" + scenario.id + ".yaml"};
}

} // namespace waygate::sim
