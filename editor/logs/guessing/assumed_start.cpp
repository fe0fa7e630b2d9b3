#include "editor/logs/guessing/assumed_start.h"

#include "editor/logs/guessing/behaviour.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace waygate {
namespace {

constexpr Millis shortestRunMs = 300;
constexpr Millis longestRunMs = 45'000;

/// The kinds that speak of teleports, then those that are as frequent as several others.
std::vector<const LineKind*> possibleHeads(const std::vector<LineKind>& kinds) {
    constexpr std::size_t mostHeads = 300;
    std::map<std::int64_t, int> kindsByCount;
    std::vector<const LineKind*> heads;
    for (const LineKind& kind : kinds) {
        ++kindsByCount[kind.counts.outside];
        if (kind.counts.outside > 1 || kind.senses.has(Sense::Teleport)) {
            heads.push_back(&kind);
        }
    }
    std::ranges::stable_sort(heads, std::greater(), [&](const LineKind* kind) {
        const int company = std::min(kindsByCount[kind->counts.outside], 4);
        return std::tuple(kind->senses.has(Sense::Teleport), company, kind->script, kind->counts.outside);
    });
    heads.resize(std::min(heads.size(), mostHeads));
    return heads;
}

/// What follows nearly every line of a kind, once and soon.
struct Run {
    int followers = 0;

    bool closes = false; ///< a line that resembles the first comes well after it
};

Run runAfter(const std::vector<const LineKind*>& heads, const std::vector<Track>& tracks, std::size_t head) {
    const std::int64_t lines = heads[head]->counts.outside;
    Run run;
    for (std::size_t other = 0; other < heads.size(); ++other) {
        if (other == head || 4 * std::abs(heads[other]->counts.outside - lines) > lines) {
            continue;
        }
        const Pairing after = pairingOf(tracks[head], tracks[other], longestRunMs);
        // Lines that take turns follow each other both ways, and the shorter way is the run's.
        const Pairing before = pairingOf(tracks[other], tracks[head]);
        if (std::min(after.followed, after.preceded) >= 0.7 &&
            (before.pairs == 0 || 2 * after.usualDelayMs < before.usualDelayMs)) {
            ++run.followers;
            run.closes =
                run.closes || (after.usualDelayMs >= shortestRunMs && likenessOf(*heads[head], *heads[other]) >= 0.5);
        }
    }
    return run;
}

/// 0 for a line that is no start.
double scoreAsStart(const LineCensus& census, const LineKind& kind, const Track& track, Run run,
                    std::span<const Stretch> travels) {

    const Senses senses = kind.senses;
    const std::int64_t lines = kind.counts.outside;
    const bool aboutTeleports = senses.subject() == Sense::Teleport;
    if ((!aboutTeleports && senses.subject()) || senses.hasAny({Sense::Failure, Sense::Stall, Sense::Skip}) ||
        LogPattern::parse(kind.text).beginning.empty()) {
        return 0;
    }
    const auto nearTravels = std::ranges::count_if(
        track.sightings, [&](const Sighting& each) { return whereaboutsOf(travels, each.log, each.line).inside; });
    const bool recurs = lines >= 3 && run.followers >= 3 && run.closes && 2 * nearTravels < std::ssize(track.sightings);
    const bool byFields =
        lines >= 2 && (hasFieldLike(census, kind, Field::TeleportId) ||
                       (hasFieldLike(census, kind, Field::Version) && hasFieldLike(census, kind, Field::Reason)));
    const bool ends = senses.hasAny({Sense::Finish, Sense::Answer}) && !senses.hasAny({Sense::Begin, Sense::Send});
    double weight = recurs ? 1 : 0;
    if (aboutTeleports && senses.has(Sense::Begin)) {
        weight = 20;
    } else if (aboutTeleports && !ends && senses.has(Sense::Send)) {
        weight = 12;
    } else if (!ends && (byFields || (aboutTeleports && lines >= 2)) && run.followers > 0) {
        weight = 5;
    }
    // More lines win only among equals, or a heartbeat that mentions teleports would.
    return weight * (senses.has(Sense::SubjectInModule) && !recurs ? 0.3 : 1) * (1 + run.followers) *
           (kind.script ? 1.5 : 1) * (2 - 1 / static_cast<double>(lines));
}

} // namespace

std::optional<AssumedStart> assumeStart(const LineCensus& census, std::span<const Stretch> travels,
                                        const CandidateChoices& choices) {
    constexpr std::size_t judgedLines = 300;
    const std::vector<LineKind> kinds = kindsOf(census, {}, choices);
    const std::vector<const LineKind*> heads = possibleHeads(kinds);
    const std::vector<Track> tracks = tracksOf(census, {}, heads, judgedLines);
    const LineKind* best = nullptr;
    double bestScore = 0;
    for (std::size_t index = 0; index < heads.size(); ++index) {
        const double score =
            scoreAsStart(census, *heads[index], tracks[index], runAfter(heads, tracks, index), travels);
        if (score > bestScore) {
            bestScore = score;
            best = heads[index];
        }
    }
    if (best == nullptr) {
        return std::nullopt;
    }
    const bool isRequest = best->senses.has(Sense::Send) && !best->senses.has(Sense::Begin);
    AssumedStart start{best->parts.front().key, isRequest ? EventKind::TeleportRequested : EventKind::TeleportStarted};
    start.landmarks = landmarksOfKind(census, *best, isRequest ? Landmark::Role::Request : Landmark::Role::Start);
    return start;
}

} // namespace waygate
