#include "editor/session/track/trackers.h"

namespace waygate {
namespace {

/// Writing a dump can take minutes, so a crash lasts until the game shows a sign of life.
bool continuesCrash(const PlayerRecord& record) {
    constexpr Millis longestCrashMs = 300'000;
    if (record.crashes.empty()) {
        return false;
    }
    const Evidence& last = record.crashes.back().evidence.back();
    const bool livesOn = !record.episodes.empty() && !record.episodes.back().episode.evidence.empty() &&
                         record.episodes.back().episode.evidence.front().eventIndex > last.eventIndex;
    return !livesOn && record.nowMs() - last.timeMs <= longestCrashMs;
}

bool isKnownToRun(const PlayerRecord& record, const EpisodeFacts& facts) {
    const Mover kind = facts.episode.kind;
    const bool tellsEnd = kind == Mover::Travel ? !facts.broughtUpMs
                                                : record.tells(kind == Mover::Teleport ? EventKind::TeleportFinished
                                                                                       : EventKind::RebornFinished);
    return tellsEnd || record.nowMs() - facts.episode.evidence.back().timeMs <= aftermathMs;
}

void beginCrash(PlayerRecord& record) {
    CrashFacts& crash = record.crashes.emplace_back();
    currentTeleport(record);
    Millis latestEndMs = record.nowMs() - aftermathMs;
    for (const EpisodeCursor* cursor : {&record.blink, &record.reborn, &record.teleport, &record.travel}) {
        EpisodeFacts* facts = record.latest(*cursor);
        // With no line for its end, an episode that has long been silent is over.
        if (cursor->running && isKnownToRun(record, *facts)) {
            facts->episode.crashed = true;
            record.cite(*facts);
            record.end(*facts, Outcome::Failed);
        } else if (cursor->running && cursor == &record.travel) {
            leaveTravel(record, *facts, Outcome::Unknown);
        }
        if (facts && facts->endKnown() && *facts->episode.endMs >= latestEndMs &&
            (!crash.episode || !record.episodes[*crash.episode].episode.crashed || facts->episode.crashed)) {
            latestEndMs = *facts->episode.endMs;
            crash.episode = facts->index;
        }
    }
    record.joinIsPending = false;
    record.interrupt(Outcome::Unknown);
}

} // namespace

bool trackCrash(PlayerRecord& record, const Event& event) {
    if (event.kind != EventKind::Crashed && event.kind != EventKind::AssertionFailed &&
        event.kind != EventKind::GpuLost) {
        return false;
    }
    if (!continuesCrash(record)) {
        beginCrash(record);
    }
    CrashFacts& crash = record.crashes.back();
    crash.evidence.push_back(record.moment);
    if (crash.cause.empty()) {
        crash.cause = event.text(Field::Cause);
    }
    return true;
}

} // namespace waygate
