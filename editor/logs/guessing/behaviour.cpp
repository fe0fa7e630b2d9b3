#include "editor/logs/guessing/behaviour.h"

#include "runtime/config/constants.h"

#include <algorithm>
#include <cstdlib>

namespace waygate {
namespace {

double shareOf(std::size_t part, std::size_t whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

template <class Value>
std::optional<Value> medianOf(std::vector<Value> values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return values.empty() ? std::nullopt : std::optional(*middle);
}

void findVisits(Track& track, std::span<const Stretch> stretches) {
    for (const Sighting& each : track.sightings) {
        if (each.where.inside && stretches[static_cast<std::size_t>(each.where.stretch)].whole) {
            if (track.visits.empty() || track.visits.back().first.where.stretch != each.where.stretch) {
                track.visits.push_back({each});
            }
            ++track.visits.back().lines;
        }
    }
    const auto judged = stretches.first(std::min<std::size_t>(stretches.size(), mostJudgedStretches));
    track.presence =
        shareOf(track.visits.size(), static_cast<std::size_t>(std::ranges::count(judged, true, &Stretch::whole)));
    track.once =
        shareOf(static_cast<std::size_t>(std::ranges::count(track.visits, 1, &Visit::lines)), track.visits.size());
}

} // namespace

std::vector<Track> tracksOf(const LineCensus& census, std::span<const Stretch> stretches,
                            std::span<const LineKind* const> kinds, std::size_t mostSightings) {
    const std::vector<std::int32_t> places = placesOfForms(census, kinds);
    std::vector<Track> tracks(kinds.size());
    forEachMark(census, stretches, [&](std::size_t log, std::int64_t line, const LineMark& mark, Whereabouts where) {
        if (where.stretch >= mostJudgedStretches) {
            return false;
        }
        if (mark.hasForm() && places[mark.form] >= 0) {
            std::vector<Sighting>& sightings = tracks[static_cast<std::size_t>(places[mark.form])].sightings;
            if (sightings.size() < mostSightings) {
                sightings.push_back({log, line, mark.timeMs, where});
            }
        }
        return true;
    });
    for (Track& track : tracks) {
        findVisits(track, stretches);
    }
    return tracks;
}

Track trackOfEvent(const LogSet& logs, const LineCensus& census, std::span<const Stretch> stretches, EventKind kind) {
    Track track;
    for (std::size_t log = 0; log < logs.logs.size(); ++log) {
        for (const LogHit& hit : logs.logs[log].scan->hits) {
            if (hit.event.kind != kind) {
                continue;
            }
            if (const Whereabouts where = whereaboutsOf(stretches, log, hit.event.line);
                where.stretch < mostJudgedStretches) {
                track.sightings.push_back({log, hit.event.line, timeOfMark(census, log, hit.event.line), where});
            }
        }
    }
    findVisits(track, stretches);
    return track;
}

Pairing pairingOf(const Track& first, const Track& second, Millis mostDelayMs) {
    std::vector<Millis> delaysMs;
    auto next = first.sightings.begin();
    for (const Sighting& later : second.sightings) {
        const Sighting* earlier = nullptr;
        for (; next != first.sightings.end() && std::pair(next->log, next->line) < std::pair(later.log, later.line);
             ++next) {
            earlier = &*next;
        }
        if (earlier != nullptr && earlier->log == later.log && earlier->where.stretch == later.where.stretch &&
            later.timeMs - earlier->timeMs <= mostDelayMs) {
            delaysMs.push_back(later.timeMs - earlier->timeMs);
        }
    }
    const std::size_t pairs = delaysMs.size();
    return {static_cast<int>(pairs), shareOf(pairs, first.sightings.size()), shareOf(pairs, second.sightings.size()),
            medianOf(std::move(delaysMs)).value_or(0)};
}

std::optional<double> usualPhaseOf(const Track& track, std::span<const Stretch> stretches) {
    std::vector<double> phases;
    for (const Visit& visit : track.visits) {
        const Stretch& stretch = stretches[static_cast<std::size_t>(visit.first.where.stretch)];
        if (stretch.endMs > stretch.startMs) {
            phases.push_back(static_cast<double>(visit.first.timeMs - stretch.startMs) /
                             static_cast<double>(*stretch.endMs - stretch.startMs));
        }
    }
    return medianOf(std::move(phases));
}

bool followsLadder(const Track& track) {
    const auto isAbout = [](Millis gapMs, Millis wantedMs) { return std::abs(gapMs - wantedMs) <= wantedMs / 10; };
    std::map<std::int32_t, std::vector<Millis>> gapsMs;
    for (std::size_t index = 1; index < track.sightings.size(); ++index) {
        const Sighting& earlier = track.sightings[index - 1];
        const Sighting& later = track.sightings[index];
        if (earlier.log == later.log && earlier.where.stretch == later.where.stretch) {
            gapsMs[later.where.stretch].push_back(later.timeMs - earlier.timeMs);
        }
    }
    if (gapsMs.empty() || 2 * gapsMs.size() > track.visits.size()) {
        return false;
    }
    // One run of resends must follow the known ladder. Several need only agree with each other.
    const auto longest = std::ranges::max_element(gapsMs, {}, [](const auto& each) { return each.second.size(); });
    const std::vector<Millis> ladderMs = gapsMs.size() > 1 ? longest->second : LoadDoneConstants{}.backoffMs;
    constexpr Millis leastPauseMs = 1000;
    return ladderMs.front() >= leastPauseMs && std::ranges::all_of(gapsMs, [&](const auto& each) {
               return std::ranges::mismatch(each.second, ladderMs, isAbout).in1 == each.second.end();
           });
}

double likenessOf(const LineKind& first, const LineKind& second) {
    const std::string& a = first.text;
    const std::string& b = second.text;
    const auto head = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
    const auto tail =
        static_cast<std::size_t>(std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin());
    const double sameText = std::min(shareOf(head + tail, std::min(a.size(), b.size())), 1.0);
    return 0.7 * sameText + (first.module == second.module ? 0.3 : 0);
}

} // namespace waygate
