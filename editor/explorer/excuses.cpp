#include "editor/explorer/excuses.h"

#include "editor/explorer/settling.h"
#include "editor/session/model/finding_table.h"

namespace waygate {
namespace {

constexpr Millis forEverMs = neverMs / 1024; ///< safe to add up
constexpr Millis longestTickMs = 100;

/// What was done to one player between two times.
struct InjectedFaults {
    Millis hungMs = 0;
    bool blackHung = false;
    bool noticeLost = false;
    Millis noticeDelayMs = 0;
    int loadDonesLost = 0;
    int answersLost = 0;
    std::vector<Millis> loadDoneDelaysMs; ///< in either direction
};

InjectedFaults injectedFaultsOf(const Recording& recording, std::uint16_t source, Millis fromMs, Millis toMs) {
    InjectedFaults injected;
    for (const Event& event : recording.events) {
        if (event.source != source || event.timeMs > toMs) {
            continue;
        }
        const Millis durationMs = event.integer(Field::DurationMs).value_or(forEverMs);
        if (event.kind == EventKind::HangStarted) {
            const Millis overlapMs = std::min(event.timeMs + durationMs, toMs) - std::max(event.timeMs, fromMs);
            const bool isBlack = event.word<HostTask>(Field::Name) == HostTask::Black;
            injected.blackHung |= isBlack && overlapMs >= 0;
            injected.hungMs += isBlack ? 0 : std::max<Millis>(overlapMs, 0);
        }
        const std::optional message = event.word<LinkMessage>(Field::Name);
        if (event.kind == EventKind::MessageLost && event.timeMs >= fromMs) {
            injected.noticeLost |= message == LinkMessage::Notice;
            injected.loadDonesLost += message == LinkMessage::LoadDone ? 1 : 0;
            injected.answersLost += message == LinkMessage::LoadDoneAnswer ? 1 : 0;
        }
        if (event.kind == EventKind::MessageDelayed && event.timeMs >= fromMs) {
            if (message == LinkMessage::Notice) {
                injected.noticeDelayMs = std::max(injected.noticeDelayMs, durationMs);
            } else if (message == LinkMessage::LoadDone || message == LinkMessage::LoadDoneAnswer) {
                injected.loadDoneDelaysMs.push_back(durationMs);
            }
        }
    }
    return injected;
}

/// When the ladder sends, counted from its first send. Worked out here, since the runtime is what is on trial.
std::vector<Millis> ladderOf(const LoadDoneConstants& constants) {
    std::vector<Millis> sendsMs{0};
    while (std::ssize(sendsMs) < constants.maxAttempts && !constants.backoffMs.empty()) {
        const Millis nextMs =
            sendsMs.back() + constants.backoffMs[std::min(sendsMs.size(), constants.backoffMs.size()) - 1];
        if (nextMs >= constants.windowMs) {
            break;
        }
        sendsMs.push_back(nextMs);
    }
    return sendsMs;
}

/// The longest that a partner with these faults can keep the server waiting.
Millis latenessMs(const InjectedFaults& injected, std::span<const Millis> ladderMs, Millis teleportMs) {
    // Black that cannot be forced up aborts a V2 teleport, which then has nothing to report.
    if (injected.noticeLost || injected.blackHung || injected.loadDonesLost >= std::ssize(ladderMs)) {
        return forEverMs;
    }
    const Millis delayMs = injected.loadDoneDelaysMs.empty() ? 0 : std::ranges::max(injected.loadDoneDelaysMs);
    return injected.noticeDelayMs + injected.hungMs + teleportMs +
           ladderMs[static_cast<std::size_t>(injected.loadDonesLost)] + delayMs;
}

std::vector<std::uint16_t> partnersOf(const Episode& episode, const Recording& recording) {
    std::vector<std::uint16_t> partners;
    for (std::size_t source = 0; episode.party && source < recording.sources.size(); ++source) {
        if (source != episode.source &&
            std::ranges::count(episode.party->members, recording.sources[source].player) > 0) {
            partners.push_back(static_cast<std::uint16_t>(source));
        }
    }
    return partners;
}

/// The earliest at which the server can have sent the episode's notice.
Millis announcedMsOf(const Episode& episode, const Recording& recording, const SlowestTimings& slowest) {
    // A notice that arrives during a map travel is held until the new map is up.
    std::optional<Millis> travelSinceMs;
    Millis arrivedMs = episode.startMs;
    for (const Event& event : recording.events) {
        if (event.source != episode.source || event.timeMs > episode.startMs) {
            continue;
        }
        if (event.kind == EventKind::SeamlessTravelStarted) {
            travelSinceMs = event.timeMs;
        } else if (event.kind == EventKind::SeamlessTravelFinished && event.timeMs == episode.startMs) {
            arrivedMs = travelSinceMs.value_or(arrivedMs);
        }
    }
    return arrivedMs - slowest.messageDelayMs - slowest.latencyMs - longestTickMs;
}

bool excusesExhaustion(const Finding& finding, const Episode& episode, const Recording& recording,
                       const SlowestTimings& slowest, const Constants& constants) {
    const Millis windowMs = constants.loadDone.windowMs;
    const Millis endMs = *finding.atMs;
    const std::vector<Millis> ladderMs = ladderOf(constants.loadDone);
    Millis barrierMs = 0;
    for (const std::uint16_t partner : partnersOf(episode, recording)) {
        const InjectedFaults injected =
            injectedFaultsOf(recording, partner, announcedMsOf(episode, recording, slowest), endMs);
        barrierMs =
            std::max(barrierMs, latenessMs(injected, ladderMs, slowest.teleportMs(constants) + slowest.latencyMs));
    }
    // Each send from the barrier's opening on, and the opening itself, is a chance of an answer. Every chance must
    // have been spoilt by a loss, or by a delay that can carry the answer past the window.
    const InjectedFaults own = injectedFaultsOf(recording, episode.source, endMs - windowMs - longestTickMs, endMs);
    const Millis roundTripMs = 2 * (slowest.latencyMs + longestTickMs);
    const Millis longestMs = own.loadDoneDelaysMs.empty() ? 0 : std::ranges::max(own.loadDoneDelaysMs);
    const auto isInTime = [&](Millis atMs) { return atMs + roundTripMs < windowMs; };
    const auto afterBarrier = [&](Millis sendMs) { return sendMs >= barrierMs && isInTime(sendMs); };
    const auto chances =
        std::max<std::int64_t>(std::ranges::count_if(ladderMs, afterBarrier), isInTime(barrierMs) ? 1 : 0);
    const auto tooLate = std::ranges::count_if(own.loadDoneDelaysMs, [&](Millis delayMs) {
        return !isInTime(std::max(barrierMs, ladderMs.back()) + delayMs + longestMs);
    });
    return own.loadDonesLost + own.answersLost + tooLate >= chances;
}

/// Up to the last alarm, since a wait that outlives the hang is the runtime's own.
bool excusesStall(const Episode& episode, const Recording& recording, const SlowestTimings& slowest,
                  const Constants& constants) {
    const Millis sinceMs = episode.alarmsMs.front() - constants.stall.alarmIntervalMs;
    const InjectedFaults injected = injectedFaultsOf(recording, episode.source, sinceMs, episode.alarmsMs.back());
    return injected.hungMs + slowest.teleportMs(constants) >= episode.alarmsMs.back() - sinceMs;
}

/// A newer notice frees a member from the barrier. If it never arrives in time, that member's record cannot show it.
bool hidesNewerNotice(const Finding& finding, const Episode& episode, const Recording& recording, Millis announcedMs) {
    return std::ranges::any_of(partnersOf(episode, recording), [&](std::uint16_t partner) {
        const InjectedFaults injected = injectedFaultsOf(recording, partner, announcedMs, *finding.atMs);
        return injected.noticeLost || injected.noticeDelayMs > 0;
    });
}

} // namespace

bool canBeExcused(const Finding& finding) {
    const std::optional<FindingCode> code = findingCodeNamed(finding.code);
    return code == FindingCode::Stuck || code == FindingCode::LoadDoneExhausted ||
           finding.cause.id() == "finding.out_of_step.server";
}

bool isExcused(const Finding& finding, const Report& report, const Recording& recording, const Scenario& scenario,
               const Constants& constants) {
    if (!canBeExcused(finding) || !finding.episode || !finding.atMs) {
        return false;
    }
    const Episode& episode = report.episodes[*finding.episode];
    const SlowestTimings slowest = slowestTimingsOf(scenario);
    switch (*findingCodeNamed(finding.code)) {
    case FindingCode::Stuck: return excusesStall(episode, recording, slowest, constants);
    case FindingCode::OutOfStep:
        return hidesNewerNotice(finding, episode, recording, announcedMsOf(episode, recording, slowest));
    default: return excusesExhaustion(finding, episode, recording, slowest, constants);
    }
}

} // namespace waygate
