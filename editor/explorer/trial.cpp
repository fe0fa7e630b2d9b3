#include "editor/explorer/trial.h"

#include "editor/explorer/excuses.h"
#include "editor/explorer/settling.h"
#include "editor/session/judge/analyser.h"
#include "editor/session/model/finding_table.h"
#include "editor/session/model/terms.h"
#include "editor/sim/simulation.h"

#include <set>

namespace waygate {
namespace {

bool keepsBlackUp(const Scenario& scenario, std::string_view player) {
    std::set<std::string> owners;
    for (const Step& step : scenario.steps) {
        if (!involves(scenario, step, player)) {
            continue;
        }
        if (const auto* added = std::get_if<steps::AddBlack>(&step.action)) {
            owners.insert(added->owner);
        } else if (const auto* removed = std::get_if<steps::RemoveBlack>(&step.action)) {
            owners.erase(removed->owner);
        }
    }
    return !owners.empty();
}

void judgeEndState(const Scenario& scenario, std::vector<PlayerEndState> players, std::vector<Finding>& breaches) {
    for (PlayerEndState& player : players) {
        if (!player.covers.empty() && keepsBlackUp(scenario, player.id)) {
            std::erase(player.covers, Cover::Black);
        }
        // A breach that was already found says more about the cause.
        if ((!player.locked && player.covers.empty()) ||
            std::ranges::count(breaches, player.id, &Finding::player) > 0) {
            continue;
        }
        const Message message =
            player.covers.empty()
                ? Text("explore.still_locked", "Long after the last fault, the player is still locked.")
                : Text("explore.still_covered", "Long after the last fault, the {cover} cover is still up.")
                      .with("cover", termFor(nameOf(player.covers.front())));
        breaches.push_back(
            {.code = neverFreedCode,
             .message = message,
             .advice = Text("explore.never_freed_advice", "Open the scenario in the debugger, and see what the "
                                                          "runtime is waiting for at its end."),
             .player = player.id,
             .atMs = scenario.durationMs});
    }
}

} // namespace

Result<Trial> runTrial(const Project& project, const ProjectWorlds& worlds, const Scenario& scenario) {
    Result<Simulation> simulation = simulate(project, worlds, scenario, {.details = false, .faults = true});
    if (!simulation) {
        return simulation.error();
    }
    Trial trial{analyseSimulation(simulation->recording)};
    for (const Finding& finding : trial.report.findings) {
        const bool injected =
            findingCodeNamed(finding.code) == FindingCode::BlackNeverLifted && keepsBlackUp(scenario, finding.player);
        if (injected || isExcused(finding, trial.report, simulation->recording, scenario, project.constants)) {
            trial.excusedCodes.push_back(finding.code);
        } else if (finding.severity == Severity::Error) {
            trial.breaches.push_back(finding);
        }
    }
    if (scenario.durationMs >= settledDurationMs(scenario, project.constants)) {
        judgeEndState(scenario, std::move(simulation->players), trial.breaches);
    }
    return trial;
}

} // namespace waygate
