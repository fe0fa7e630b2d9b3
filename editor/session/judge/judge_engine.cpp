#include "editor/session/judge/judges.h"
#include "editor/session/model/terms.h"
#include "editor/session/model/verdict.h"

namespace waygate {
namespace {

Message crashWords(const PlayerRecord& record, const CrashFacts& crash, const EpisodeFacts* facts) {
    if (!facts) {
        return Text("finding.crashed", "The game crashed, outside any teleport or travel.");
    }
    const Episode& episode = facts->episode;
    const Message words =
        episode.crashed
            ? Text("finding.crashed.during", "The game crashed {time} into a {kind} that was waiting for {wait}.")
                  .with("time", durationWords(*episode.durationMs()))
                  .with("wait", waitWords(record, *facts))
            : Text("finding.crashed.after", "The game crashed {time} after a {kind} had ended.")
                  .with("time", durationWords(crash.evidence.front().timeMs - *episode.endMs));
    return words.with("kind", termFor(nameOf(episode.kind)));
}

Message crashCause(const CrashFacts& crash) {
    const auto has = [&](EventKind kind) { return std::ranges::count(crash.evidence, kind, &Evidence::kind) > 0; };
    const Text what = has(EventKind::GpuLost) ? Text("finding.crashed.gpu", "The GPU hung or was lost.")
                      : has(EventKind::AssertionFailed)
                          ? Text("finding.crashed.assertion", "An assertion failed.")
                          : Text("finding.crashed.fatal", "The engine met a fatal error.");
    return inSequence(what, crash.cause.empty()
                                ? Message()
                                : Text("finding.crashed.reason", "It reported: {reason}").with("reason", crash.cause));
}

} // namespace

void judgeCrashes(PlayerRecord& record) {
    for (const CrashFacts& crash : record.crashes) {
        const EpisodeFacts* facts = record.at(crash.episode);
        Finding& finding = record.report(FindingCode::Crashed, crash.evidence.front().timeMs,
                                         crashWords(record, crash, facts), crashCause(crash), facts);
        finding.evidence = crash.evidence;
        if (std::ranges::count(crash.evidence, EventKind::GpuLost, &Evidence::kind) > 0) {
            finding.advice =
                Text("advice.crashed.gpu",
                     "Note the GPU and its driver, and run again with -gpucrashdebugging to see which pass hung.");
        }
    }
}

void judgeGuests(PlayerRecord& record) {
    Millis watchedUntilMs = record.nowMs();
    for (auto travel = record.episodes.rbegin(); travel != record.episodes.rend(); ++travel) {
        const Episode& episode = travel->episode;
        if (episode.kind != Mover::Travel) {
            continue;
        }
        const Millis untilMs = std::exchange(watchedUntilMs, episode.startMs);
        if (episode.mode != TravelMode::Seamless || episode.outcome != Outcome::Completed || !travel->hosted ||
            travel->guestLeft || travel->playersHandled >= travel->playersBefore ||
            !record.saw(EventKind::SeamlessPlayerHandled)) {
            continue;
        }
        const Message counts =
            Text("finding.not_handled",
                 "The host had at least {before} players, and handled {handled} after its travel to {map}.")
                .with("before", travel->playersBefore)
                .with("handled", travel->playersHandled)
                .with("map", episode.map);
        if (untilMs - *episode.endMs >= guestArrivalMs) {
            record
                .report(FindingCode::PlayerNotHandled, *episode.endMs + guestArrivalMs, counts,
                        Text("finding.not_handled.cause", "A guest never told the host that it had loaded the map, so "
                                                          "it has no pawn and may still see its loading screen."),
                        &*travel)
                .evidence = travel->evidenceOf({EventKind::SeamlessTravelFinished, EventKind::SeamlessPlayerHandled});
        } else if (record.ended) {
            record.cannotTell(inSequence(
                counts, Text("blind.not_handled",
                             "The log stays on that map too briefly to tell whether the others would have come.")));
        }
    }
}

} // namespace waygate
