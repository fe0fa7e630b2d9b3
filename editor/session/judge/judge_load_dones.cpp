#include "editor/session/judge/judges.h"
#include "editor/session/model/verdict.h"
#include "runtime/config/constants.h"

#include <algorithm>

namespace waygate {
namespace {

Message lateAnswerCause(const Episode& episode) {
    if (episode.party && !episode.party->heldUpBy.empty() && episode.party->heldUpBy != episode.player) {
        return Text("finding.load_done.partner", "The server answers a party together, and {player} was not ready.")
            .with("player", episode.party->heldUpBy);
    }
    if (episode.party) {
        return Text("finding.load_done.party",
                    "A packet was lost, the server was slow, or the server was waiting for a slow partner.");
    }
    return Text("finding.load_done.link", "LoadDone or its answer was lost, or the server was slow.");
}

/// When the window ended. A record with answers but no line for giving up shows it by a long silence.
std::optional<Millis> exhaustedAtMs(const PlayerRecord& record, const EpisodeFacts& facts, Millis nextEpisodeMs) {
    const LoadDoneRecord& loadDone = facts.episode.loadDone;
    if (loadDone.gaveUpMs || record.tells(EventKind::LoadDoneGaveUp) || !record.saw(EventKind::LoadDoneAnswered) ||
        loadDone.sentMs.empty() || loadDone.answeredMs || loadDone.cancelledMs) {
        return loadDone.gaveUpMs;
    }
    const Millis windowEndMs = loadDone.sentMs.front() + LoadDoneConstants{}.windowMs;
    const auto disconnect = std::ranges::lower_bound(record.disconnectsMs, facts.episode.startMs);
    const auto crash = std::ranges::find_if(
        record.crashes, [&](const CrashFacts& each) { return each.evidence.front().timeMs >= facts.episode.startMs; });
    const Millis cutMs =
        std::min(std::min(nextEpisodeMs, crash == record.crashes.end() ? neverMs : crash->evidence.front().timeMs),
                 disconnect == record.disconnectsMs.end() ? neverMs : *disconnect);
    return windowEndMs <= std::min(cutMs, record.nowMs()) ? std::optional(windowEndMs) : std::nullopt;
}

void judgeLadder(PlayerRecord& record, const EpisodeFacts& facts, Millis nextEpisodeMs) {
    const Episode& episode = facts.episode;
    const std::vector<Millis>& sentMs = episode.loadDone.sentMs;
    const auto evidence = [&] {
        return facts.evidenceOf({EventKind::LoadDoneSent, EventKind::LoadDoneAnswered, EventKind::LoadDoneGaveUp});
    };
    if (sentMs.size() > 1) {
        const Message message =
            Text("finding.load_done.retried", "LoadDone had to be sent {count} times.").with("count", sentMs.size());
        record.report(FindingCode::LoadDoneRetried, sentMs[1], message, lateAnswerCause(episode), &facts).evidence =
            evidence();
    }
    if (const auto atMs = exhaustedAtMs(record, facts, nextEpisodeMs)) {
        const Message message =
            Text("finding.load_done.exhausted",
                 "LoadDone went unanswered for {time}, so the server may still count the player as loading.")
                .with("time", durationWords(*atMs - (sentMs.empty() ? episode.startMs : sentMs.front())));
        record.report(FindingCode::LoadDoneExhausted, *atMs, message, lateAnswerCause(episode), &facts).evidence =
            evidence();
    }
}

/// With no line of its own start or ground, its last line may be the one that the teleport before it lacks.
bool mayEndAnother(const PlayerRecord& record, const EpisodeFacts& facts) {
    if (facts.announced || facts.episode.groundConfirmedMs) {
        return false;
    }
    const auto before = std::find_if(
        record.episodes.rend() - static_cast<std::ptrdiff_t>(facts.index), record.episodes.rend(),
        [](const EpisodeFacts& each) { return each.episode.kind == Mover::Teleport && !each.onlyRequested; });
    return before != record.episodes.rend() && !before->endKnown();
}

/// A client that is offline sends nothing, and its connection_lost says why.
bool wentOffline(const PlayerRecord& record, const Episode& episode) {
    const auto disconnect = std::ranges::lower_bound(record.disconnectsMs, episode.startMs);
    return disconnect != record.disconnectsMs.end() && *disconnect <= *episode.endMs;
}

void judgeMissingLoadDone(PlayerRecord& record, const EpisodeFacts& facts) {
    const Episode& episode = facts.episode;
    const LoadDoneRecord& loadDone = episode.loadDone;
    if (episode.outcome != Outcome::Completed || !loadDone.sentMs.empty() || loadDone.answeredMs ||
        loadDone.cancelledMs || facts.partial || !record.proves(EventKind::LoadDoneSent) ||
        !overdue(record, *episode.endMs)) {
        return;
    }
    const bool lacksItsLock = record.saw(EventKind::PlayerLocked) && facts.has(EventKind::PlayerUnlocked) &&
                              !facts.has(EventKind::PlayerLocked);
    const bool beginningIsCutOff = !facts.announced && (lacksItsLock || record.strayAnswerMs >= episode.startMs);
    if (wentOffline(record, episode)) {
        return;
    }
    if (beginningIsCutOff || (facts.outcomeGuessed && facts.idleAtStart(*episode.endMs)) ||
        mayHaveBeenSuperseded(record, facts) || mayEndAnother(record, facts)) {
        record.cannotTell(Text(
            "blind.load_done_owed",
            "A teleport shows no LoadDone, but some of its lines are missing. It cannot tell whether one was owed."));
        return;
    }
    const Message cause =
        episode.reason.empty()
            ? Text("finding.load_done.missing.way", "One way through the client's teleport code leaves it out.")
            : Text("finding.load_done.missing.reason", "The client leaves it out for the reason {reason}.")
                  .with("reason", episode.reason);
    const Message message =
        Text("finding.load_done.missing",
             "The teleport ended with no LoadDone, so the server never makes this player the host.");
    record.report(FindingCode::LoadDoneMissing, *episode.endMs, message, cause, &facts).evidence =
        facts.evidenceOf({EventKind::TeleportRequested, EventKind::TeleportStarted, EventKind::TeleportFinished});
}

} // namespace

void judgeLoadDones(PlayerRecord& record) {
    // A teleport that was requested earlier stands earlier in the list, however late it starts.
    std::vector<std::pair<Millis, std::size_t>> starts;
    for (const EpisodeFacts& facts : record.episodes) {
        if (facts.episode.kind == Mover::Teleport || facts.episode.kind == Mover::Travel) {
            starts.emplace_back(facts.episode.startMs, facts.index);
        }
    }
    std::ranges::sort(starts, std::greater());
    Millis nextEpisodeMs = neverMs;
    for (const auto& [startMs, index] : starts) {
        const EpisodeFacts& facts = record.episodes[index];
        if (facts.episode.kind == Mover::Teleport) {
            const EpisodeFacts* successor = record.at(facts.successor);
            judgeLadder(record, facts, std::min(nextEpisodeMs, successor ? successor->episode.startMs : neverMs));
            judgeMissingLoadDone(record, facts);
        }
        nextEpisodeMs = startMs;
    }
}

} // namespace waygate
