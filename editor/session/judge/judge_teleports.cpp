#include "editor/base/clock_text.h"
#include "editor/session/judge/judges.h"
#include "editor/session/model/verdict.h"
#include "runtime/config/constants.h"

#include <utility>

namespace waygate {
namespace {

/// Two probe intervals: with no line for the move, a shorter wait may be only the notice's way.
constexpr Millis shortestInferredWaitMs = 100;

Message stallCause(const EpisodeFacts& facts) {
    const bool streamed = facts.has(EventKind::StreamingFinished);
    if (facts.phase == Phase::Probing || (!facts.phase && streamed)) {
        return Text("finding.stuck.probe",
                    "Streaming was over, but not all nine rays hit: the target is near an edge, on a steep slope, or "
                    "too high above the ground.");
    }
    if (facts.phase == Phase::Streaming || facts.phase == Phase::Switching) {
        return Text("finding.stuck.streaming", "The world around the target did not finish loading.");
    }
    return Text("finding.stuck.unknown",
                "Most often the target has no ground under all nine rays, or its cell never loads.");
}

void judgeStall(PlayerRecord& record, const EpisodeFacts& facts) {
    const Episode& episode = facts.episode;
    if (episode.alarmsMs.empty()) {
        return;
    }
    const Message message = Text("finding.stuck", "The player was held for at least {time}, looking at {screen}.")
                                .with("time", durationWords(episode.alarmsMs.back() - episode.startMs))
                                .with("screen", screenWords(episode, episode.alarmsMs.front()));
    record.report(FindingCode::Stuck, episode.alarmsMs.front(), message, stallCause(facts), &facts).evidence =
        facts.evidenceOf({EventKind::TeleportStarted, EventKind::PlayerMoved, EventKind::StallAlarm});
}

Message releaseWords(EventKind kind) {
    if (kind == EventKind::PlayerUnlocked) {
        return Text("finding.released.unlocked",
                    "The player was let go before the ground was confirmed, and could fall through the floor.");
    }
    if (kind == EventKind::LoadDoneSent) {
        return Text("finding.released.load_done",
                    "LoadDone was sent before the ground was confirmed, so the player could fall through the floor.");
    }
    return Text("finding.released.uncovered",
                "The cover came down before the ground was confirmed, and showed a world that was not there yet.");
}

std::optional<Evidence> firstEarlyRelease(PlayerRecord& record, const EpisodeFacts& facts) {
    const std::optional<Uncovering>& uncovering = facts.earlyUncovering;
    if (!uncovering || (facts.earlyRelease && facts.earlyRelease->eventIndex < uncovering->line.eventIndex)) {
        return facts.earlyRelease;
    }
    // Before the move, black may give way to Loading, which only its own line shows.
    const bool beforeMove = facts.has(EventKind::TransitionEntered) || facts.episode.movedMs >= uncovering->line.timeMs;
    const bool mayBeHandedOver =
        beforeMove && uncovering->line.kind != EventKind::LoadingClosed &&
        !(record.proves(EventKind::LoadingOpened) && record.proves(EventKind::LoadingPromoted));
    if (!record.missesCovers && record.tellsCovers() && !mayBeHandedOver &&
        !mayBeAnothers(record, record.covers[uncovering->cover], facts)) {
        return uncovering->line;
    }
    if (!facts.earlyRelease) {
        record.cannotTell(Text("blind.uncovered", "A cover came down at {time}, before the ground was confirmed. It "
                                                  "cannot tell whether another was still up.")
                              .with("time", clockText(uncovering->line.timeMs)));
    }
    return facts.earlyRelease;
}

void judgeRelease(PlayerRecord& record, const EpisodeFacts& facts) {
    const Episode& episode = facts.episode;
    const bool gaveUp = facts.has(EventKind::ProbeGaveUp);
    const bool provable = gaveUp || (record.proves(EventKind::GroundConfirmed) && !facts.partial);
    const std::optional<Evidence> first = provable ? firstEarlyRelease(record, facts) : std::nullopt;
    if (!first) {
        return;
    }
    const Evidence& release = *first;
    // With no line for the start, an unlock before the move may be the previous teleport's.
    if (!facts.announced && !gaveUp && record.saw(EventKind::PlayerMoved) &&
        episode.movedMs.value_or(neverMs) > release.timeMs) {
        return;
    }
    const bool calledOff = episode.outcome == Outcome::Aborted || episode.cameToNothing();
    if (calledOff && !gaveUp && release.timeMs >= *episode.endMs - record.frameMs()) {
        return;
    }
    const Message cause =
        gaveUp ? Text("finding.released.gave_up", "The ground probe ran out of tries, as older clients did after 20.")
               : Text("finding.released.order", "The flow went on without waiting for the ground probe.");
    Finding& finding =
        record.report(FindingCode::ReleasedWithoutGround, release.timeMs, releaseWords(release.kind), cause, &facts);
    finding.evidence = facts.evidenceOf({EventKind::PlayerMoved, EventKind::ProbeGaveUp, EventKind::GroundConfirmed});
    finding.evidence.push_back(release);
}

void judgeSwitch(PlayerRecord& record, const EpisodeFacts& facts, const EpisodeFacts& last) {
    if (!facts.exposedSwitch || !record.tellsCovers() || facts.partial || facts.coverMissed || last.coverMissed ||
        record.hasOthersBlack) {
        return;
    }
    // Only its closing line would show a cover whose opening line is switched off.
    const bool mayLackItsLine = !last.episode.endMs && !record.proves(EventKind::BlackOpened);
    // With no lock so far, it took over the lock and the cover of one before the record begins.
    const bool mayInherit =
        !record.complete() && record.saw(EventKind::PlayerUnlocked) &&
        (record.holds.empty() || record.holds.front().raised.eventIndex > facts.exposedSwitch->eventIndex);
    if (mayLackItsLine || mayInherit) {
        record.cannotTell(
            Text("blind.switch",
                 "No line shows a cover as the world switched at {time}. It cannot tell whether one was up.")
                .with("time", clockText(facts.exposedSwitch->timeMs)));
        return;
    }
    const Message cause = facts.bestPath == MaskPath::Unmasked
                              ? Text("finding.exposed.none", "The teleport raised no cover and played no sequence.")
                              : Text("finding.exposed.timing", "The cover was not yet up, or already down again.");
    record
        .report(FindingCode::ExposedSwitch, facts.exposedSwitch->timeMs,
                Text("finding.exposed", "The player watched the old world vanish and the new one appear."), cause,
                &facts)
        .evidence = {*facts.exposedSwitch};
}

void judgeBareWait(PlayerRecord& record, const EpisodeFacts& facts) {
    const Episode& episode = facts.episode;
    if (!record.tellsCovers() || !record.tells(EventKind::GroundConfirmed) || facts.partial || facts.coverMissed) {
        return;
    }
    Millis fromMs = facts.bareWaitFromMs.value_or(0);
    Millis waitedMs = facts.bareWaitMs;
    if (!record.tells(EventKind::PlayerMoved) && !record.tells(EventKind::StreamingStarted) &&
        episode.groundConfirmedMs && episode.masks.empty() && !facts.has(EventKind::SequenceStarted)) {
        fromMs = facts.announced ? episode.startMs : facts.answeredMs.value_or(*episode.groundConfirmedMs);
        waitedMs = *episode.groundConfirmedMs - fromMs;
        waitedMs = waitedMs > shortestInferredWaitMs ? waitedMs : 0;
    }
    if (waitedMs <= record.frameMs()) {
        return;
    }
    const Message cause =
        facts.distanceM
            ? Text("finding.unmasked.distance",
                   "The teleport, of {distance} m, was not promoted to Loading, and raised no mask of its own.")
                  .with("distance", std::round(*facts.distanceM * 10) / 10)
            : Text("finding.unmasked.cause",
                   "The teleport was not promoted to Loading, and raised no mask of its own.");
    const Message message =
        Text("finding.unmasked", "The player hung in the air for {time} and watched the world load.")
            .with("time", durationWords(waitedMs));
    record.report(FindingCode::UnmaskedStreaming, fromMs, message, cause, &facts).evidence = facts.evidenceOf(
        {EventKind::TeleportStarted, EventKind::PlayerMoved, EventKind::StreamingStarted, EventKind::GroundConfirmed});
}

void judgeSequence(PlayerRecord& record, const EpisodeFacts& facts) {
    if (!facts.has(EventKind::SequenceTimedOut)) {
        return;
    }
    std::vector<Evidence> timeouts = facts.evidenceOf({EventKind::SequenceTimedOut});
    const Message cause = timeouts.size() > 1
                              ? Text("finding.sequence.backstop",
                                     "Seq3 never started, and winding up hung too, so the backstop forced it.")
                              : Text("finding.sequence.gate", "Seq3 never became ready or never started.");
    const Message message =
        Text("finding.sequence", "The player waited {time} for the arrival sequence, and then arrived without it.")
            .with("time", durationWords(timeouts.back().timeMs -
                                        facts.episode.groundConfirmedMs.value_or(facts.episode.startMs)));
    Finding& finding = record.report(FindingCode::SequenceTimeout, timeouts.front().timeMs, message, cause, &facts);
    finding.evidence = std::move(timeouts);
}

/// `last` is the last teleport to supersede this one, or this one.
void judgeEntities(PlayerRecord& record, const EpisodeFacts& facts, const EpisodeFacts& last) {
    if (!facts.firstEntityApplied || !record.proves(EventKind::TeleportFinished) ||
        last.episode.outcome == Outcome::Unknown) {
        return;
    }
    const Evidence& applied = *facts.firstEntityApplied;
    if (last.episode.endMs.value_or(record.nowMs()) - applied.timeMs <= record.frameMs()) {
        return;
    }
    const Message message =
        facts.entity.empty()
            ? Text("finding.entity.any", "An entity appeared, moved or vanished while the teleport was still running.")
            : Text("finding.entity",
                   "The entity {entity} appeared, moved or vanished while the teleport was still running.")
                  .with("entity", facts.entity);
    Finding& finding = record.report(
        FindingCode::EntityAppliedEarly, applied.timeMs, message,
        Text("finding.entity.cause", "The end of one teleport released what was held for another."), &facts);
    finding.evidence = facts.evidenceOf({EventKind::EntityHeld});
    finding.evidence.push_back(applied);
}

/// A teleport may be the server's own, unless its start names the caller or comes right after the answer. The request
/// then waits until its time-out. A result that names no caller may also have been counted for another request.
bool mayStillWait(const PlayerRecord& record, const EpisodeFacts& facts, bool someAreUnanswered) {
    const Millis sinceMs = facts.caller ? *facts.episode.requestedMs : record.latestRequestMs;
    if (overdue(record, sinceMs + RequestConstants{}.timeoutMs) || (facts.announced && facts.caller)) {
        return false;
    }
    const std::vector<Evidence> lines = facts.evidenceOf({EventKind::TeleportAnswered, EventKind::TeleportStarted});
    const bool followsAnswer = facts.announced && lines.front().kind == EventKind::TeleportAnswered &&
                               lines.back().timeMs - lines.front().timeMs <= realFrameMs;
    return !followsAnswer || someAreUnanswered;
}

/// `oneMayBeRunning`: the teleport that the record ends in has no request, so one that names no caller may be its.
void judgeCompletion(PlayerRecord& record, const EpisodeFacts& facts, const EpisodeFacts& last, bool someAreUnanswered,
                     bool& oneMayBeRunning) {
    const bool unheard = facts.completions == 0 && facts.episode.requestedMs &&
                         record.proves(EventKind::CallerNotified) && last.endKnown() && !last.episode.crashed &&
                         overdue(record, *last.episode.endMs);
    if (unheard && mayStillWait(record, facts, someAreUnanswered)) {
        record.cannotTell(
            Text("blind.result",
                 "It ends before a request's time-out, so it cannot tell whether that request heard its result."));
        return;
    }
    const bool never = unheard && (facts.caller || !std::exchange(oneMayBeRunning, false));
    if (!never && facts.completions < 2) {
        return;
    }
    const Message message =
        never ? Text("finding.completion.never", "Whoever asked for the teleport never heard its result, and may still "
                                                 "be waiting with a cover up.")
              : Text("finding.completion.twice", "Whoever asked for the teleport heard its result {count} times.")
                    .with("count", facts.completions);
    std::vector<Evidence> evidence =
        facts.evidenceOf({EventKind::TeleportRequested, EventKind::TeleportFinished, EventKind::CallerNotified});
    Finding& finding = record.report(
        FindingCode::CompletionNotOnce, never ? *facts.episode.endMs : evidence.back().timeMs, message,
        Text("finding.completion.cause", "Overlapping teleports probably share one slot for their callback."), &facts);
    finding.evidence = std::move(evidence);
}

} // namespace

void judgeTeleports(PlayerRecord& record) {
    // With no ids, a result cannot be matched to one of several requests.
    const bool requestsOverlap = std::ranges::any_of(record.episodes, [](const EpisodeFacts& facts) {
        return facts.onlyRequested && !facts.caller && facts.episode.endMs && !facts.endKnown();
    });
    if (requestsOverlap && record.saw(EventKind::CallerNotified)) {
        record.cannotTell(
            Text("blind.callers",
                 "Requests overlap and name no caller, so it cannot tell whether each heard its result once."));
    }
    const bool someAreUnanswered = std::ranges::any_of(
        record.episodes, [](const EpisodeFacts& facts) { return facts.episode.requestedMs && !facts.answeredMs; });
    bool oneMayBeRunning = record.teleport.running && !record.running(record.teleport)->episode.requestedMs;
    // A successor is judged first, so that a long chain of superseded teleports is followed once.
    std::vector<std::size_t> lastOfChain(record.episodes.size());
    for (std::size_t index = record.episodes.size(); index-- > 0;) {
        const EpisodeFacts& facts = record.episodes[index];
        std::size_t last = index;
        while (last <= index && record.episodes[last].successor) {
            last = *record.episodes[last].successor;
        }
        lastOfChain[index] = last > index ? lastOfChain[last] : last;
        if (facts.episode.kind == Mover::Teleport) {
            judgeStall(record, facts);
            judgeRelease(record, facts);
            judgeSwitch(record, facts, record.episodes[lastOfChain[index]]);
            judgeBareWait(record, facts);
            judgeSequence(record, facts);
            judgeEntities(record, facts, record.episodes[lastOfChain[index]]);
            if (facts.caller || !requestsOverlap) {
                judgeCompletion(record, facts, record.episodes[lastOfChain[index]], someAreUnanswered, oneMayBeRunning);
            }
        }
    }
}

} // namespace waygate
