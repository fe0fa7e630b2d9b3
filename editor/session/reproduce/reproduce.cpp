#include "editor/session/reproduce/reproduce.h"

#include "editor/session/model/finding_table.h"
#include "editor/session/reproduce/scenario_draft.h"

namespace waygate {
namespace {

Vec3 fallOf(ScenarioDraft& draft, const Episode& episode, const Level& level) {
    if (episode.from) {
        return *episode.from;
    }
    draft.assume(Text("reproduce.fall", "The record does not say where the player fell, so the player is put where the "
                                        "same rule fires."));
    const auto volume = std::ranges::find(level.killVolumes, episode.rule.value_or(0), &KillVolume::rule);
    constexpr double wellBelowCm = 100;
    return volume != level.killVolumes.end() && !draft.eventOf(episode, EventKind::RebornBelowMinZ)
               ? volume->box.center
               : Vec3{level.born.x, level.born.y, minZCmOf(level, draft.constants) - wellBelowCm};
}

void draftReborn(ScenarioDraft& draft, const Episode& episode) {
    const Level& level = draft.startIn(episode);
    const bool timedOut = draft.eventOf(episode, EventKind::RebornTimedOut) != nullptr;
    const bool askedServer =
        rebornLocationOf(draft.project, static_cast<int>(episode.rule.value_or(0))) == RebornLocation::Server;
    // The point that was chosen, even if it proved to be over a void.
    const std::optional<Vec3> chosen = episode.target ? episode.target : episode.position;
    if (chosen && askedServer && !timedOut && !draft.eventOf(episode, EventKind::RebornZeroPoint)) {
        draft.step(episode, episode.startMs, steps::ServerPoint{*chosen, episode.yawDeg});
    } else {
        ScenarioPlayer& player = draft.playerOf(episode);
        player.position = chosen;
        player.yawDeg = episode.yawDeg.value_or(0);
    }
    if (timedOut) {
        draft.step(episode, episode.startMs, steps::Drop{LinkMessage::RebornRequest});
    } else if (episode.movedMs) {
        draft.scenario.latencyMs = (*episode.movedMs - episode.startMs) / 2;
    }
    draft.step(episode, episode.startMs, steps::Move{fallOf(draft, episode, level)});
}

void draftTravel(ScenarioDraft& draft, const Episode& episode) {
    const Level& start = draft.startIn(episode);
    const bool seamless = episode.mode == TravelMode::Seamless;
    const bool known = findById(draft.project.levels, episode.level) != nullptr;
    if (!known) {
        draft.assume(Text("reproduce.map", "The project has no level {map}, so the travel goes to {level}.")
                         .with("map", episode.level)
                         .with("level", start.id));
    }
    if (episode.outcome == Outcome::Unfinished) {
        draft.step(episode, episode.startMs, steps::Hang{HostTask::Streaming});
    } else if (const auto tookMs = episode.durationMs()) {
        // The simulated transition map takes a tenth of a level's time.
        draft.scenario.levelLoadMs = seamless ? *tookMs * 10 / 11 : *tookMs;
    }
    draft.step(episode, episode.startMs,
               steps::Travel{seamless ? TravelCall::ClientTravel : TravelCall::OpenLevel,
                             known ? episode.level : start.id, seamless, seamless, false,
                             episode.outcome == Outcome::Failed});
}

Status draftDisplacement(ScenarioDraft& draft, const Episode& episode) {
    const std::optional<Vec3> place = episode.target ? episode.target : episode.position;
    if (!place) {
        return Error{Text("reproduce.no_position", "the record does not say where the player was moved to")};
    }
    draft.startIn(episode);
    draft.step(episode, episode.startMs,
               episode.kind == Mover::Blink ? StepAction(steps::Blink{*place}) : steps::Move{*place});
    return Done{};
}

/// No wait or loss brings these about: they are faults of the game's own code.
void noteFaultsOfTheGame(ScenarioDraft& draft, const Episode& episode) {
    using enum FindingCode;
    for (const FindingCode code :
         {ExposedSwitch, MaskLeak, LoadDoneMissing, RebornAtOrigin, EntityAppliedEarly, CompletionNotOnce}) {
        if (draft.hasFinding(episode, specOf(code).name)) {
            draft.assume(Text("reproduce.games_fault", "{code} comes from the game's own code, so the simulation shows "
                                                       "what should have happened instead.")
                             .with("code", specOf(code).name));
        }
    }
}

} // namespace

Result<Reproduction> reproduce(const Recording& recording, const Report& report, std::size_t episode,
                               const Project& project) {
    if (episode >= report.episodes.size() || report.episodes[episode].evidence.empty()) {
        return Error{Text("reproduce.no_episode", "there is no such episode; the record has {count}")
                         .with("count", report.episodes.size())};
    }
    if (report.episodes[episode].kind == Mover::Join) {
        return Error{Text("reproduce.join", "the simulation has no joins, so a join cannot be reproduced")};
    }
    if (project.levels.empty()) {
        return Error{Text("reproduce.no_level", "a scenario needs a project with a level")};
    }
    const Episode& subject = report.episodes[episode];
    ScenarioDraft draft(recording, report, project);
    draft.playerOf(subject);
    Status drafted = Done{};
    if (subject.kind == Mover::Teleport) {
        drafted = draftTeleport(draft, subject);
    } else if (const Episode* cause = draft.teleportThatDropped(subject)) {
        drafted = draftTeleport(draft, *cause);
    } else if (subject.kind == Mover::Reborn) {
        draftReborn(draft, subject);
    } else if (subject.kind == Mover::Travel) {
        draftTravel(draft, subject);
    } else {
        drafted = draftDisplacement(draft, subject);
    }
    if (!drafted) {
        return drafted.error();
    }
    draft.include(subject);
    noteFaultsOfTheGame(draft, subject);
    return std::move(draft).finish(subject);
}

} // namespace waygate
