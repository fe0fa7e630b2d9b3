#include "editor/session/judge/clock_offsets.h"

#include "editor/base/map_names.h"
#include "editor/session/judge/coincidence.h"
#include "runtime/base/numbers.h"

#include <map>
#include <set>

namespace waygate {
namespace {

/// Clocks that agree this closely are one clock: what is left is latency, which the timeline should show.
constexpr Millis sameClockMs = 150;
/// Both bound the work of pairing moments that have no name.
constexpr std::size_t mostNamelessMoments = 128;
constexpr std::size_t mostNeighbours = 32;

/// Something that the server may have given to several clients at once.
struct Moment {
    Millis timeMs = 0;
    EventKind kind{};
    std::size_t episode = 0; ///< the moments of one teleport are one piece of evidence
    Destination destination;
    bool answer = false; ///< to LoadDone
};

struct ClockFacts {
    std::map<std::string, std::vector<Moment>> named; ///< by a party's id, or by a player and a place
    std::vector<Moment> nameless;
    std::string player;
    std::optional<Millis> simulatedStartMs;
    Millis firstMs = neverMs;
    Millis lastMs = 0;

    // Of the latest teleport or travel.
    std::size_t episode = 0;
    std::optional<std::int64_t> party;
    Destination destination;
    std::optional<std::int64_t> requestedId;
    bool alone = false;
};

void noteMoment(ClockFacts& facts, const Event& event, const std::string& name, Destination destination) {
    std::vector<Moment>& moments = name.empty() ? facts.nameless : facts.named[name];
    if (moments.size() < mostNamelessMoments) {
        moments.push_back({event.timeMs, name.empty() ? event.kind : EventKind{}, facts.episode, std::move(destination),
                           event.kind == EventKind::LoadDoneAnswered});
    }
}

void notePartyMoment(ClockFacts& facts, const Event& event) {
    if (!facts.alone) {
        noteMoment(facts, event, facts.party ? std::string(specOf(event.kind).name) + std::to_string(*facts.party) : "",
                   facts.destination);
    }
}

void readClockEvent(ClockFacts& facts, const Event& event) {
    facts.firstMs = std::min(facts.firstMs, event.timeMs);
    facts.lastMs = event.timeMs;
    const std::optional<Vec3> target = event.vector(Field::Position);
    switch (event.kind) {
    case EventKind::SessionStarted:
        facts.player = event.text(Field::Player);
        facts.simulatedStartMs = facts.simulatedStartMs.value_or(event.timeMs);
        break;
    case EventKind::TeleportRequested:
        ++facts.episode;
        facts.requestedId = event.integer(Field::TeleportId);
        facts.destination = {.teleportId = facts.requestedId};
        break;
    case EventKind::TeleportStarted:
        ++facts.episode;
        facts.party = event.integer(Field::Party);
        facts.destination = {std::string(event.text(Field::Level)), target, std::exchange(facts.requestedId, {})};
        facts.alone = !facts.party && facts.simulatedStartMs && event.find(Field::Version);
        notePartyMoment(facts, event);
        if (target && !facts.player.empty()) {
            noteMoment(facts, event, facts.player + formatVector(*target), {});
        }
        break;
    case EventKind::MirrorMoved:
        if (target) {
            noteMoment(facts, event, std::string(event.text(Field::Player)) + formatVector(*target), {});
        }
        break;
    case EventKind::LoadDoneAnswered: notePartyMoment(facts, event); break;
    case EventKind::SeamlessTravelStarted:
        ++facts.episode;
        noteMoment(facts, event, "", {packageOf(event.text(Field::Url)), Vec3{}});
        break;
    default: break;
    }
}

struct OffsetVote {
    Millis offsetMs = 0;
    std::size_t episode = 0;
    bool distinctive = false; ///< the moment has a name, and each side saw it once
    bool confirmed = false;   ///< both sides name the same destination
    bool answer = false;
    Millis atMs = 0;
};

void addVotes(const std::vector<Moment>& reference, const std::vector<Moment>& other, bool named,
              std::vector<OffsetVote>& votes) {
    for (const Moment& theirs : reference) {
        for (const Moment& ours : other) {
            if (ours.kind == theirs.kind && !ours.destination.contradicts(theirs.destination)) {
                votes.push_back({theirs.timeMs - ours.timeMs, ours.episode,
                                 named && reference.size() == 1 && other.size() == 1,
                                 named || ours.destination.confirms(theirs.destination), ours.answer, ours.timeMs});
            }
        }
    }
}

bool isBeyondChance(std::span<const OffsetVote> agreeing, std::size_t pairs, Millis lengthMs) {
    if (std::ranges::any_of(agreeing, &OffsetVote::distinctive)) {
        return true;
    }
    std::set<std::size_t> episodes;
    std::set<std::size_t> confirmed;
    for (const OffsetVote& vote : agreeing) {
        episodes.insert(vote.episode);
        if (vote.confirmed) {
            confirmed.insert(vote.episode);
        }
    }
    // Any one pair can be made to coincide, and each was tried. A teleport votes with up to two moments.
    const std::size_t tries = std::max<std::size_t>(pairs * episodes.size() / agreeing.size(), 1);
    return episodes.size() > 1 &&
           static_cast<double>(tries) * chanceOfCoinciding(episodes.size() - 1, tries - 1, lengthMs) <
               (confirmed.size() > 1 ? 0.1 : 0.01);
}

/// The offset on which most pairs of moments agree; among equals, the smallest.
ClockOffset agreedOffset(const ClockFacts& reference, const ClockFacts& other, bool pairsNameless) {
    std::vector<OffsetVote> votes;
    for (const auto& [name, moments] : other.named) {
        if (const auto shared = reference.named.find(name); shared != reference.named.end()) {
            addVotes(shared->second, moments, true, votes);
        }
    }
    if (pairsNameless) {
        addVotes(reference.nameless, other.nameless, false, votes);
    }
    std::ranges::sort(votes, {}, &OffsetVote::offsetMs);
    const Millis lengthMs = std::max(reference.lastMs - reference.firstMs, other.lastMs - other.firstMs);
    ClockOffset best;
    auto end = votes.begin();
    for (auto first = votes.begin(); first != votes.end(); ++first) {
        end = std::find_if(end, votes.end(),
                           [&](const auto& vote) { return vote.offsetMs > first->offsetMs + sharedMomentMs; });
        const ClockOffset candidate{(first + (end - first) / 2)->offsetMs, static_cast<std::size_t>(end - first)};
        if (std::pair(best.sharedEvents, std::abs(candidate.offsetMs)) <
                std::pair(candidate.sharedEvents, std::abs(best.offsetMs)) &&
            isBeyondChance({first, end}, votes.size(), lengthMs)) {
            best = candidate;
            best.isGuess = std::all_of(first, end, [&](const OffsetVote& vote) {
                return vote.episode == first->episode || std::abs(vote.atMs - first->atMs) <= sharedMomentMs;
            });
        }
    }
    constexpr std::size_t convincingMoments = 4;
    best.offsetMs = std::abs(best.offsetMs) <= sameClockMs ? 0 : best.offsetMs;
    // If one notice came late, the majority may be the late ones. Answers that differ are what out_of_step is about.
    const bool disputed = std::ranges::any_of(votes, [&](const OffsetVote& vote) {
        return vote.distinctive && !vote.answer && std::abs(vote.offsetMs - best.offsetMs) > sharedMomentMs;
    });
    best.isGuess = best.offsetMs != 0 && (best.isGuess || disputed || best.sharedEvents < convincingMoments);
    return best;
}

} // namespace

std::vector<ClockOffset> estimateClockOffsets(const Recording& recording) {
    std::vector<ClockOffset> offsets(recording.sources.size());
    std::vector<ClockFacts> clocks(offsets.size());
    for (const Event& event : recording.events) {
        readClockEvent(clocks[event.source], event);
    }
    for (std::size_t source = 0; source < clocks.size(); ++source) {
        offsets[source].isGuess = source > 0;
        // A log may share nothing with the first, yet something with one that is already lined up.
        for (std::size_t reference = 0; reference < source && offsets[source].sharedEvents == 0; ++reference) {
            ClockOffset found =
                agreedOffset(clocks[reference], clocks[source], source - reference <= mostNeighbours || reference == 0);
            if (clocks[source].simulatedStartMs &&
                clocks[source].simulatedStartMs == clocks[reference].simulatedStartMs) {
                found = {0, found.sharedEvents, false};
                offsets[source].isGuess = false;
            }
            if (found.sharedEvents > 0) {
                offsets[source] = {found.offsetMs + offsets[reference].offsetMs, found.sharedEvents,
                                   found.isGuess || offsets[reference].isGuess};
            }
        }
    }
    return offsets;
}

} // namespace waygate
