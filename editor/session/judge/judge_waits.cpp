#include "editor/session/judge/judges.h"
#include "editor/session/model/terms.h"
#include "editor/session/model/verdict.h"

#include <algorithm>

namespace waygate {
namespace {

Message phaseWaitWords(Phase phase) {
    switch (phase) {
    case Phase::Leaving: return Text("wait.leaving", "the departure to play");
    case Phase::Covering: return Text("wait.covering", "its cover to open");
    case Phase::Transition: return Text("wait.transition", "the transition level");
    case Phase::Switching: return Text("wait.switching", "the new world to load");
    case Phase::Streaming: return Text("wait.streaming", "the target's cells to stream in");
    case Phase::Probing: return Text("wait.probing", "ground under the target");
    case Phase::Holding: return Text("wait.holding", "the server's answer to LoadDone");
    case Phase::AwaitingSeq3: return Text("wait.seq3", "the arrival sequence");
    case Phase::WindingUp: return Text("wait.winding_up", "the sequence to stop");
    case Phase::Uncovering: return Text("wait.uncovering", "its cover to close");
    case Phase::Idle: break;
    }
    return Text("wait.unknown", "something that the record does not show");
}

/// Idle for a line that ends no wait.
Phase phaseEndedBy(EventKind kind) {
    switch (kind) {
    case EventKind::TransitionEntered: return Phase::Transition;
    case EventKind::LevelEntered: return Phase::Switching;
    case EventKind::StreamingFinished: return Phase::Streaming;
    case EventKind::GroundConfirmed:
    case EventKind::ProbeGaveUp: return Phase::Probing;
    case EventKind::LoadDoneAnswered:
    case EventKind::LoadDoneGaveUp: return Phase::Holding;
    case EventKind::SequenceTimedOut: return Phase::AwaitingSeq3;
    case EventKind::LoadingOpened:
    case EventKind::LoadingPromoted: return Phase::Covering;
    default: return Phase::Idle;
    }
}

bool explainsWait(const Finding& finding) {
    using enum FindingCode;
    constexpr std::array explaining{Stuck,           LoadDoneExhausted, Crashed,          LoadDoneRetried,
                                    SequenceTimeout, ConnectionLost,    UnmaskedStreaming};
    return std::ranges::count(explaining, findingCodeNamed(finding.code)) > 0;
}

Phase guessPhase(const PlayerRecord& record, const EpisodeFacts& facts) {
    const Episode& episode = facts.episode;
    const LoadDoneRecord& loadDone = episode.loadDone;
    if (!loadDone.sentMs.empty() && !loadDone.answeredMs && record.tells(EventKind::LoadDoneAnswered)) {
        return Phase::Holding;
    }
    if (episode.groundConfirmedMs || !loadDone.sentMs.empty()) {
        return facts.has(EventKind::SequenceStarted) ? Phase::AwaitingSeq3 : Phase::Uncovering;
    }
    if (facts.switching) {
        return Phase::Switching;
    }
    const bool mayHaveMoved = episode.movedMs || !record.tells(EventKind::PlayerMoved);
    return mayHaveMoved && record.tells(EventKind::GroundConfirmed) ? Phase::Probing : Phase::Idle;
}

Message travelWaitWords(const EpisodeFacts& facts) {
    if (facts.broughtUpMs) {
        return Text("wait.map_begin", "{map}, which was already up, to begin play").with("map", facts.episode.map);
    }
    if (!facts.transitionMap.empty()) {
        return Text("wait.destination", "{map} to load behind the transition map {transition}")
            .with("map", facts.episode.map)
            .with("transition", facts.transitionMap);
    }
    return Text("wait.map", "{map} to load").with("map", facts.episode.map);
}

Message unfinishedWords(Mover kind) {
    if (kind == Mover::Teleport) {
        return Text(
            "finding.unfinished.teleport",
            "The record ends {time} into a teleport that was waiting for {wait}; the player was looking at {screen}.");
    }
    if (kind == Mover::Travel) {
        return Text("finding.unfinished.travel",
                    "The record ends {time} into a map travel that was waiting for {wait}.");
    }
    return kind == Mover::Reborn
               ? Text("finding.unfinished.reborn", "The record ends {time} into a reborn that was waiting for {wait}; "
                                                   "the player was looking at {screen}.")
               : Text("finding.unfinished.blink", "The record ends {time} into a blink.");
}

} // namespace

Message waitWords(const PlayerRecord& record, const EpisodeFacts& facts) {
    if (facts.episode.kind == Mover::Travel) {
        return travelWaitWords(facts);
    }
    if (facts.episode.movedMs && facts.episode.kind == Mover::Reborn) {
        return phaseWaitWords(Phase::Uncovering);
    }
    if (facts.episode.kind == Mover::Reborn || (facts.onlyRequested && !facts.answeredMs)) {
        return Text("wait.answer", "the server's answer");
    }
    if (facts.onlyRequested) {
        return Text("wait.notice", "the server's teleport notice");
    }
    return phaseWaitWords(facts.phase ? *facts.phase : guessPhase(record, facts));
}

LongestWait longestWaitOf(const Episode& episode, Millis untilMs) {
    LongestWait longest;
    const std::vector<Evidence>& lines = episode.evidence;
    for (auto line = lines.begin(); line != lines.end() && line->timeMs < untilMs; ++line) {
        const auto next = line + 1;
        const bool ends = next != lines.end() && next->timeMs <= untilMs;
        if (const Millis lengthMs = (ends ? next->timeMs : untilMs) - line->timeMs; lengthMs > longest.lengthMs) {
            const auto tickEnd =
                std::find_if(next, lines.end(), [&](const Evidence& later) { return later.timeMs > next->timeMs; });
            const auto telling = std::find_if(
                next, tickEnd, [](const Evidence& later) { return phaseEndedBy(later.kind) != Phase::Idle; });
            longest = {lengthMs,
                       phaseWaitWords(ends && telling != tickEnd ? phaseEndedBy(telling->kind) : Phase::Idle),
                       {*line}};
            if (ends) {
                longest.evidence.push_back(telling != tickEnd ? *telling : *next);
            }
        }
    }
    return longest;
}

void judgeLongWaits(PlayerRecord& record) {
    constexpr Millis longWaitMs = 30000;
    std::vector<bool> explained(record.episodes.size());
    for (const Finding& finding : record.findings) {
        if (finding.episode && explainsWait(finding)) {
            explained[*finding.episode] = true;
        }
    }
    for (const EpisodeFacts& facts : record.episodes) {
        const Episode& episode = facts.episode;
        const bool teleport = episode.kind == Mover::Teleport;
        // With lines for the end elsewhere, one that has none lasted until the next began.
        const bool timed =
            facts.endKnown() ||
            (episode.endMs && record.saw(teleport ? EventKind::TeleportFinished : EventKind::RebornFinished));
        if ((!teleport && episode.kind != Mover::Reborn) || !timed || *episode.durationMs() < longWaitMs ||
            explained[facts.index]) {
            continue;
        }
        if (facts.onlyRequested && !facts.endKnown()) {
            record.cannotTell(Text("blind.request", "A request has no later line, so it cannot tell whether the player "
                                                    "was teleported, refused or kept waiting."),
                              {EventKind::TeleportStarted, EventKind::TeleportAnswered});
            continue;
        }
        const LongestWait wait = longestWaitOf(episode, *episode.endMs);
        const Message message =
            Text("finding.long_wait", "The {kind} lasted {time}, and the player was looking at {screen}.")
                .with("kind", termFor(nameOf(episode.kind)))
                .with("time", durationWords(*episode.durationMs()))
                .with("screen",
                      screenWords(episode, wait.evidence.empty() ? episode.startMs : wait.evidence.front().timeMs));
        record
            .report(FindingCode::LongWait, episode.startMs + longWaitMs, message,
                    Text("finding.long_wait.cause", "It waited {time} for {wait}.")
                        .with("time", durationWords(wait.lengthMs))
                        .with("wait", wait.forWhat),
                    &facts)
            .evidence = wait.evidence;
    }
}

void judgeUnfinished(PlayerRecord& record) {
    if (!record.ended) {
        return;
    }
    for (const EpisodeFacts& facts : record.episodes) {
        const Episode& episode = facts.episode;
        if (episode.outcome != Outcome::Unfinished) {
            continue;
        }
        const Message message = unfinishedWords(episode.kind)
                                    .with("time", durationWords(record.nowMs() - episode.startMs))
                                    .with("wait", waitWords(record, facts))
                                    .with("screen", screenWords(episode, record.nowMs()));
        const Message cause =
            record.nowMs() - episode.evidence.back().timeMs < graceMs
                ? Text("finding.unfinished.cut", "The game stopped or crashed here, or the record was cut off.")
                : Text("finding.unfinished.silent",
                       "The game ran on with no progress, so the wait probably had no end.");
        Finding& finding = record.report(FindingCode::Unfinished, record.nowMs(), message, cause, &facts);
        finding.evidence = facts.evidenceOf({EventKind::BlackOpened, EventKind::LoadingOpened,
                                             EventKind::LoadingPromoted, EventKind::SeamlessMaskOpened});
        finding.evidence.push_back(episode.evidence.front());
        finding.evidence.push_back(episode.evidence.back());
    }
}

} // namespace waygate
