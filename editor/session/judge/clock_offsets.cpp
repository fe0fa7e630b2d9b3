#include "editor/session/judge/clock_offsets.h"

#include "editor/session/model/map_names.h"
#include "runtime/base/numbers.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace waygate {
namespace {

/// Two clients hear the same thing within this of each other.
constexpr Millis agreementMs = 250;
/// Clocks that agree this closely are one clock: what is left is latency, which the timeline should show.
constexpr Millis sameClockMs = 150;
/// A moment that repeats this often is paired only at its first occurrences, which bounds the work.
constexpr std::size_t mostOccurrences = 48;

/// When a source saw each shared moment, by what tells that moment from others.
using SharedMoments = std::map<std::string, std::vector<Millis>>;

struct ClockFacts {
    SharedMoments moments;
    std::string player;
    std::string party; ///< of the latest teleport
    bool alone = false;
    std::optional<Millis> simulatedStartMs;
};

void noteMoment(ClockFacts& facts, const std::string& key, Millis timeMs) {
    std::vector<Millis>& timesMs = facts.moments[key];
    if (timesMs.size() < mostOccurrences) {
        timesMs.push_back(timeMs);
    }
}

void readClockEvent(ClockFacts& facts, const Event& event) {
    switch (event.kind) {
    case EventKind::SessionStarted:
        facts.player = event.text(Field::Player);
        facts.simulatedStartMs = facts.simulatedStartMs.value_or(event.timeMs);
        break;
    case EventKind::TeleportStarted: {
        const auto party = event.integer(Field::Party);
        const auto target = event.vector(Field::Position);
        facts.party = party ? std::to_string(*party) : "";
        facts.alone = !party && facts.simulatedStartMs && event.find(Field::Version);
        if (!facts.alone) {
            noteMoment(facts, "notice " + (party || !target ? facts.party : formatVector(*target)), event.timeMs);
        }
        if (target && !facts.player.empty()) {
            noteMoment(facts, "mirror " + facts.player + formatVector(*target), event.timeMs);
        }
        break;
    }
    case EventKind::MirrorMoved:
        if (const auto target = event.vector(Field::Position)) {
            noteMoment(facts, "mirror " + std::string(event.text(Field::Player)) + formatVector(*target), event.timeMs);
        }
        break;
    case EventKind::LoadDoneAnswered:
        if (!facts.alone) {
            noteMoment(facts, "answer " + facts.party, event.timeMs);
        }
        break;
    case EventKind::SeamlessTravelStarted:
        noteMoment(facts, "travel " + packageOf(event.text(Field::Url)), event.timeMs);
        break;
    default: break;
    }
}

struct OffsetVote {
    Millis offsetMs = 0;
    bool distinctive = false; ///< the moment has a name, and each side saw it once
};

std::vector<OffsetVote> offsetVotes(const SharedMoments& reference, const SharedMoments& other) {
    std::vector<OffsetVote> votes;
    for (const auto& [key, timesMs] : other) {
        const auto shared = reference.find(key);
        if (shared == reference.end()) {
            continue;
        }
        const bool distinctive = !key.ends_with(' ') && timesMs.size() == 1 && shared->second.size() == 1;
        for (const Millis referenceMs : shared->second) {
            for (const Millis timeMs : timesMs) {
                votes.push_back({referenceMs - timeMs, distinctive});
            }
        }
    }
    std::ranges::sort(votes, {}, &OffsetVote::offsetMs);
    return votes;
}

/// The offset on which most pairs of moments agree; among equals, the smallest.
ClockOffset agreedOffset(const std::vector<OffsetVote>& votes) {
    ClockOffset best;
    auto end = votes.begin();
    for (auto first = votes.begin(); first != votes.end(); ++first) {
        end = std::find_if(end, votes.end(),
                           [&](const auto& vote) { return vote.offsetMs > first->offsetMs + agreementMs; });
        const ClockOffset candidate{(first + (end - first) / 2)->offsetMs, static_cast<std::size_t>(end - first)};
        // Any two teleports can be made to coincide, so one nameless pair proves nothing.
        const bool credible = candidate.sharedEvents > 1 || first->distinctive;
        if (credible && std::pair(best.sharedEvents, std::abs(candidate.offsetMs)) <
                            std::pair(candidate.sharedEvents, std::abs(best.offsetMs))) {
            best = candidate;
        }
    }
    best.offsetMs = std::abs(best.offsetMs) <= sameClockMs ? 0 : best.offsetMs;
    return best;
}

} // namespace

std::vector<ClockOffset> estimateClockOffsets(const Recording& recording) {
    std::vector<ClockOffset> offsets(recording.sources.size());
    if (offsets.size() < 2) {
        return offsets;
    }
    std::vector<ClockFacts> clocks(offsets.size());
    for (const Event& event : recording.events) {
        readClockEvent(clocks[event.source], event);
    }
    for (std::size_t source = 1; source < clocks.size(); ++source) {
        // A log may share nothing with the first, yet something with one that is already lined up.
        for (std::size_t reference = 0; reference < source && offsets[source].sharedEvents == 0; ++reference) {
            ClockOffset found = agreedOffset(offsetVotes(clocks[reference].moments, clocks[source].moments));
            const bool oneClock = clocks[source].simulatedStartMs &&
                                  clocks[source].simulatedStartMs == clocks[reference].simulatedStartMs;
            if (found.sharedEvents > 0) {
                offsets[source] = {(oneClock ? 0 : found.offsetMs) + offsets[reference].offsetMs, found.sharedEvents};
            }
        }
    }
    return offsets;
}

} // namespace waygate
