#include "editor/session/reproduce/scenario_draft.h"

#include "editor/project/teleport_ids.h"
#include "editor/session/model/finding_table.h"
#include "editor/session/model/verdict.h"
#include "runtime/fields/field_table.h"

namespace waygate {
namespace {

constexpr Millis leadInMs = 500;
constexpr Millis playOutMs = 3000;
constexpr Millis longestReproductionMs = 3'600'000;

/// A log's player is named after its file, which an id cannot always hold.
std::string playerIdFor(const std::string& name, const Scenario& scenario) {
    const auto plain = [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_'; };
    constexpr std::size_t longestId = 32;
    if (!name.empty() && name.size() <= longestId && std::ranges::all_of(name, plain) &&
        !findById(scenario.players, name)) {
        return name;
    }
    return "player_" + std::to_string(scenario.players.size() + 1);
}

} // namespace

ScenarioDraft::ScenarioDraft(const Recording& recorded, const Report& analysed, const Project& target)
    : recording(recorded), report(analysed), project(target), constants(target.constants) {}

const Event* ScenarioDraft::eventOf(const Episode& episode, EventKind kind) const {
    const auto found = std::ranges::find(episode.evidence, kind, &Evidence::kind);
    return found == episode.evidence.end() ? nullptr : &recording.events[found->eventIndex];
}

bool ScenarioDraft::hasFinding(const Episode& episode, std::string_view code) const {
    return std::ranges::any_of(episode.findings,
                               [&](std::size_t index) { return report.findings[index].code == code; });
}

bool ScenarioDraft::tells(std::uint16_t source, EventKind kind) const {
    return std::ranges::any_of(recording.events, [&](const Event& event) {
        return event.source == source && (event.kind == kind || event.kind == EventKind::SessionStarted);
    });
}

const Episode* ScenarioDraft::teleportThatDropped(const Episode& reborn) const {
    if (!reborn.sinceTeleportMs) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(report.episodes, [&](const Episode& episode) {
        return episode.source == reborn.source && episode.endMs == reborn.startMs - *reborn.sinceTeleportMs &&
               hasFinding(episode, specOf(FindingCode::ReleasedWithoutGround).name);
    });
    return found == report.episodes.end() ? nullptr : &*found;
}

std::pair<const Level*, const Node*> ScenarioDraft::nodeOf(const Episode& episode) const {
    return nodeWithTeleportId(project, episode.teleportId);
}

const Level& ScenarioDraft::startIn(const Episode& episode) {
    std::string_view recorded;
    for (std::size_t index = 0; index < episode.evidence.front().eventIndex; ++index) {
        const Event& event = recording.events[index];
        if (event.source == episode.source &&
            (event.kind == EventKind::SessionStarted || event.kind == EventKind::LevelEntered)) {
            recorded = event.text(Field::Level);
        }
    }
    const Level* level = findById(project.levels, recorded);
    level = level ? level : nodeOf(episode).first;
    if (!level) {
        level = episode.kind == Mover::Travel ? nullptr : findById(project.levels, episode.level);
        const auto streamed = std::ranges::max_element(project.levels, {}, [](const Level& candidate) {
            return std::pair(candidate.streaming.has_value(), candidate.nodes.size());
        });
        level = level ? level : &*streamed;
        assume(Text("reproduce.level",
                    "The record names no level of this project to start in, so the session starts in {level}.")
                   .with("level", level->id));
    }
    scenario.level = level->id;
    return *level;
}

ScenarioPlayer& ScenarioDraft::playerOf(const Episode& episode) {
    const auto index = static_cast<std::size_t>(std::ranges::find(sources_, episode.source) - sources_.begin());
    if (index == sources_.size()) {
        sources_.push_back(episode.source);
        scenario.players.push_back({playerIdFor(episode.player, scenario)});
    }
    return scenario.players[index];
}

void ScenarioDraft::step(const Episode& episode, Millis atMs, StepAction action) {
    partyStep(std::array{&episode}, atMs, std::move(action));
}

void ScenarioDraft::partyStep(std::span<const Episode* const> members, Millis atMs, StepAction action) {
    Step added{atMs, std::move(action)};
    for (const Episode* member : members) {
        added.players.push_back(playerOf(*member).id);
    }
    scenario.steps.push_back(std::move(added));
}

void ScenarioDraft::assume(const Message& assumption) {
    if (std::ranges::count(assumptions_, assumption) == 0) {
        assumptions_.push_back(assumption);
    }
}

void ScenarioDraft::include(const Episode& episode) {
    Millis untilMs = episode.evidence.back().timeMs + playOutMs;
    if (episode.outcome == Outcome::Unfinished) {
        const auto last =
            std::ranges::find(recording.events.rbegin(), recording.events.rend(), episode.source, &Event::source);
        untilMs = last->timeMs;
    }
    playedOutMs_ = std::max(playedOutMs_, untilMs);
}

Reproduction ScenarioDraft::finish(const Episode& subject) && {
    std::ranges::stable_sort(scenario.steps, {}, &Step::atMs);
    const Millis zeroMs = scenario.steps.front().atMs - leadInMs;
    scenario.durationMs = std::clamp(playedOutMs_ - zeroMs, leadInMs, longestReproductionMs);
    for (Step& planned : scenario.steps) {
        planned.atMs -= zeroMs;
        if (scenario.players.size() == 1) {
            planned.players.clear();
        }
    }
    std::erase_if(scenario.steps, [&](const Step& planned) { return planned.atMs > scenario.durationMs; });
    scenario.constants = overridesBetween(project.constants, constants);
    scenario.id = "reproduced_" + std::string(nameOf(subject.kind));
    scenario.description = verdictOf(subject).words();
    for (const Message& assumption : assumptions_) {
        scenario.description.append(" ").append(assumption.words());
    }
    return {std::move(scenario), std::move(assumptions_)};
}

} // namespace waygate
