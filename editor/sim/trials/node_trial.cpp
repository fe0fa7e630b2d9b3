#include "editor/sim/trials/node_trial.h"

#include "editor/session/judge/analyser.h"
#include "editor/sim/simulation.h"

namespace waygate {
namespace {

constexpr Millis leadInMs = 1500;
constexpr Millis leadOutMs = 1500;
constexpr Millis longestWaitMs = 20000;

Scenario scenarioAt(const std::string& level, const Node& node) {
    Scenario scenario{.id = node.id, .level = level, .durationMs = longestWaitMs};
    scenario.players = {{.id = "a", .position = node.position}};
    // At once, since a node may stand where a player would fall.
    scenario.steps = {{0, steps::UseNode{node.id}}};
    return scenario;
}

Result<NodeTrial> play(const Project& project, const ProjectWorlds& worlds, const Scenario& scenario) {
    const Result<Simulation> simulation = simulate(project, worlds, scenario, {.details = false});
    if (!simulation) {
        return simulation.error();
    }
    NodeTrial trial{scenario, scenario.steps.back().atMs};
    const Report report = analyse(simulation->recording);
    const auto episode = std::ranges::find_if(report.episodes, [&](const Episode& one) {
        return one.kind == Mover::Teleport && one.startMs >= trial.usedMs;
    });
    if (episode == report.episodes.end()) {
        return Error{Text("author.no_teleport", "Using this node starts no teleport.")};
    }
    trial.episode = *episode;
    const Millis endMs = episode->endMs.value_or(scenario.durationMs);
    for (const Event& event : simulation->recording.events) {
        if (event.kind == EventKind::SkillStarted && event.timeMs >= trial.usedMs) {
            trial.flyUpMs = event.timeMs;
        }
        const bool starts = event.kind == EventKind::SequenceStarted;
        if (event.timeMs < trial.usedMs || (!starts && event.kind != EventKind::SequenceStopped)) {
            continue;
        }
        if (!trial.sequences.empty()) {
            trial.sequences.back().toMs = std::min(trial.sequences.back().toMs, event.timeMs);
        }
        if (const auto sequence = event.word<Sequence>(Field::Sequence); starts && sequence) {
            trial.sequences.push_back({*sequence, event.timeMs, endMs + leadOutMs});
        }
    }
    trial.scenario.durationMs = episode->endMs ? endMs + leadOutMs : scenario.durationMs;
    return trial;
}

Result<NodeTrial> tryExit(const Project& project, const ProjectWorlds& worlds, const ObjectKey& key) {
    for (const Level& level : project.levels) {
        for (const Node& entrance : level.nodes) {
            if (entrance.kind != NodeKind::TeleportDungeon || !entrance.target ||
                targetLevelOf(level.id, entrance) != key.level) {
                continue;
            }
            const Result<NodeTrial> entry = play(project, worlds, scenarioAt(level.id, entrance));
            if (entry && entry->episode.outcome == Outcome::Completed) {
                Scenario scenario = entry->scenario;
                scenario.id = key.id;
                scenario.steps.push_back({*entry->episode.endMs + leadInMs, steps::UseNode{key.id}});
                scenario.durationMs = scenario.steps.back().atMs + longestWaitMs;
                return play(project, worlds, scenario);
            }
        }
    }
    return Error{Text("author.no_entrance", "This exit returns to where the player entered, but no working dungeon "
                                            "entrance leads to {level}.")
                     .with("level", key.level)};
}

} // namespace

Result<NodeTrial> tryNode(const Project& project, const ProjectWorlds& worlds, const ObjectKey& key) {
    const Node* node = nodeAt(project, key);
    WAYGATE_ASSERT(node);
    if (node->target && findById(project.levels, targetLevelOf(key.level, *node)) == nullptr) {
        return Error{Text("author.no_target_level", "The target's level {level} does not exist.")
                         .with("level", node->target->level)};
    }
    return node->target ? play(project, worlds, scenarioAt(key.level, *node)) : tryExit(project, worlds, key);
}

} // namespace waygate
