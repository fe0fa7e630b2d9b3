#include "editor/session/track/trackers.h"

#include <algorithm>
#include <utility>

namespace waygate {
namespace {

/// More requests than this are never in flight; the bound keeps a damaged record from costing quadratic time.
constexpr std::size_t mostWaitingRequests = 64;

bool sameRequest(const EpisodeFacts& request, const Event& event) {
    const auto caller = event.integer(Field::Caller);
    if (caller && request.caller) {
        return caller == request.caller;
    }
    const auto teleportId = event.integer(Field::TeleportId);
    return !teleportId || !request.episode.teleportId || teleportId == request.episode.teleportId;
}

template <class Condition>
EpisodeFacts* oldestRequest(PlayerRecord& record, Condition condition) {
    const auto found =
        std::ranges::find_if(record.requests, [&](std::size_t index) { return condition(record.episodes[index]); });
    return found == record.requests.end() ? nullptr : &record.episodes[*found];
}

EpisodeFacts* requestOfCaller(PlayerRecord& record, const Event& event) {
    const auto caller = event.integer(Field::Caller);
    const auto found = caller ? record.byCaller.find(*caller) : record.byCaller.end();
    return found == record.byCaller.end() ? nullptr : &record.episodes[found->second];
}

/// A record with no line for an end, or no ids, leaves the next request as the only sign that the last is over.
void endWhatCannotBeFollowed(PlayerRecord& record) {
    EpisodeFacts* running = record.running(record.teleport);
    const bool awaitsGround =
        running && running->announced && !running->episode.groundConfirmedMs && record.saw(EventKind::GroundConfirmed);
    const bool awaitsAnswer = running && record.saw(EventKind::LoadDoneAnswered) &&
                              running->has(EventKind::LoadDoneSent) && !running->has(EventKind::LoadDoneAnswered);
    const bool awaitsItsEnd =
        running && record.tells(EventKind::TeleportFinished) &&
        (running->announced || awaitsAnswer || record.nowMs() - running->episode.evidence.back().timeMs <= graceMs);
    if (running && !awaitsGround && !awaitsItsEnd) {
        record.end(*running, Outcome::Unknown);
    }
    const bool followable = record.complete() && record.requests.size() < mostWaitingRequests;
    const auto lost = [&](const EpisodeFacts& request) {
        return !followable && (!request.caller || record.requests.size() >= mostWaitingRequests);
    };
    while (EpisodeFacts* request = oldestRequest(record, lost)) {
        record.end(*request, Outcome::Unknown);
    }
}

EpisodeFacts& beginRequest(PlayerRecord& record, const Event& event) {
    EpisodeFacts& facts = record.begin(Mover::Teleport);
    facts.onlyRequested = true;
    facts.episode.level.clear();
    facts.episode.teleportId = event.integer(Field::TeleportId);
    record.requests.push_back(facts.index);
    return facts;
}

void onRequested(PlayerRecord& record, const Event& event) {
    endWhatCannotBeFollowed(record);
    EpisodeFacts& facts = beginRequest(record, event);
    facts.episode.requestedMs = record.latestRequestMs = record.nowMs();
    facts.caller = event.integer(Field::Caller);
    if (facts.caller) {
        record.byCaller[*facts.caller] = facts.index;
    } else {
        record.awaitingCompletion.push_back(facts.index);
    }
    record.cite(facts);
}

/// Gives the request an episode of its own, and leaves the teleport that was taken for it to the server.
EpisodeFacts& detachRequest(PlayerRecord& record, EpisodeFacts& teleport, const Event& answer) {
    EpisodeFacts& request = beginRequest(record, answer);
    request.episode.startMs = *teleport.episode.requestedMs;
    request.episode.requestedMs = std::exchange(teleport.episode.requestedMs, {});
    request.episode.teleportId = std::exchange(teleport.episode.teleportId, {});
    request.caller = std::exchange(teleport.caller, {});
    if (request.caller) {
        record.byCaller[*request.caller] = request.index;
    }
    std::ranges::replace(record.awaitingCompletion, teleport.index, request.index);
    request.completions = std::exchange(teleport.completions, 0);

    for (const Evidence& line : std::exchange(teleport.episode.evidence, {})) {
        const bool requests = line.kind == EventKind::TeleportRequested || line.kind == EventKind::CallerNotified;
        (requests ? request : teleport).episode.evidence.push_back(line);
        request.cited[static_cast<std::size_t>(line.kind)] = requests;
    }
    teleport.cited &= ~request.cited;
    teleport.episode.startMs = teleport.episode.evidence.front().timeMs;
    return request;
}

void onAnswered(PlayerRecord& record, const Event& event) {
    const auto retcode = event.integer(Field::Retcode);
    const bool refused = retcode.value_or(0) != 0;
    const auto unanswered = [&](const EpisodeFacts& request) {
        return request.episode.requestedMs && !request.answeredMs && sameRequest(request, event);
    };
    EpisodeFacts* facts = requestOfCaller(record, event);
    facts = facts ? facts : oldestRequest(record, unanswered);
    if (EpisodeFacts* overtaken = record.latest(record.teleport); !facts && overtaken && unanswered(*overtaken)) {
        facts = overtaken;
    }
    if (!facts && !record.complete() && (refused || !record.saw(EventKind::TeleportRequested))) {
        endWhatCannotBeFollowed(record);
        facts = &beginRequest(record, event);
    }
    if (!facts) {
        return;
    }
    // A game may raise its cover before the answer, but a refused request moves nobody.
    if (refused && !facts->announced && facts->episode.requestedMs &&
        (facts->episode.movedMs || facts->waitingForGround || facts->has(EventKind::PhaseChanged))) {
        facts = &detachRequest(record, *facts, event);
    }
    record.cite(*facts);
    facts->answeredMs = facts->answeredMs.value_or(record.nowMs());
    facts->episode.retcode = retcode;
    if (refused && !facts->announced && !facts->episode.endMs) {
        record.end(*facts, Outcome::Refused);
    }
}

void onAbandoned(PlayerRecord& record, const Event& event) {
    if (EpisodeFacts* facts = oldestRequest(record, [&](const auto& request) { return sameRequest(request, event); })) {
        record.cite(*facts);
        facts->abandonedBecause = event.text(Field::Cause);
        record.end(*facts, Outcome::Failed);
    }
}

/// With no ids, a result goes to the oldest request that is over, or else to the oldest of all.
EpisodeFacts* takeAnonymousCaller(PlayerRecord& record) {
    std::deque<std::size_t>& waiting = record.awaitingCompletion;
    if (waiting.empty()) {
        return nullptr;
    }
    const auto last = waiting.begin() + static_cast<std::ptrdiff_t>(std::min(waiting.size(), mostWaitingRequests));
    auto found = std::find_if(waiting.begin(), last, [&](std::size_t index) {
        const EpisodeFacts& facts = record.episodes[index];
        return facts.episode.endMs || (facts.onlyRequested && facts.answeredMs == record.nowMs());
    });
    found = found == last ? waiting.begin() : found;
    EpisodeFacts* facts = &record.episodes[*found];
    waiting.erase(found);
    return facts;
}

void onCallerNotified(PlayerRecord& record, const Event& event) {
    EpisodeFacts* facts = event.find(Field::Caller) ? requestOfCaller(record, event) : takeAnonymousCaller(record);
    if (!facts && record.complete() && !event.find(Field::Caller)) {
        facts = record.latest(record.teleport);
    }
    if (!facts) {
        return;
    }
    record.cite(*facts);
    ++facts->completions;
    const bool refusedWithoutRetcode = facts->answeredMs == record.nowMs() && !facts->episode.retcode;
    if (facts->onlyRequested && !facts->episode.endMs && refusedWithoutRetcode) {
        record.end(*facts, event.word<Outcome>(Field::Outcome).value_or(Outcome::Refused));
    }
}

} // namespace

EpisodeFacts* takeRequest(PlayerRecord& record, const Event& started) {
    EpisodeFacts* facts = oldestRequest(record, [&](const EpisodeFacts& request) {
        // Where requests name their caller, a teleport that names none is the server's own.
        const bool serversOwn = request.caller && !started.find(Field::Caller);
        return !serversOwn && sameRequest(request, started);
    });
    if (facts) {
        std::erase(record.requests, facts->index);
    }
    return facts;
}

bool trackRequest(PlayerRecord& record, const Event& event) {
    switch (event.kind) {
    case EventKind::TeleportRequested: onRequested(record, event); return true;
    case EventKind::TeleportAnswered: onAnswered(record, event); return true;
    case EventKind::RequestAbandoned: onAbandoned(record, event); return true;
    case EventKind::CallerNotified: onCallerNotified(record, event); return true;
    default: return false;
    }
}

} // namespace waygate
