#pragma once

#include "editor/logs/guessing/line_kinds.h"
#include "runtime/base/millis.h"

namespace waygate {

// How lines behave in time, whatever they say.

struct Sighting {
    std::size_t log = 0;
    std::int64_t line = 0;
    Millis timeMs = 0;
    Whereabouts where;
};

/// A kind's lines within one teleport.
struct Visit {
    Sighting first;
    int lines = 0;
};

/// When the lines of one kind, or the hits of one event, occur.
struct Track {
    std::vector<Sighting> sightings; ///< in order
    std::vector<Visit> visits;
    double presence = 0; ///< the share of the teleports that hold it
    double once = 0;     ///< the share of its visits that are one line
};

/// Behaviour is judged in this many stretches, which keeps a long log as quick as a short one.
inline constexpr std::int32_t mostJudgedStretches = 200;

/// One for each kind, with at most `mostSightings`.
std::vector<Track> tracksOf(const LineCensus& census, std::span<const Stretch> stretches,
                            std::span<const LineKind* const> kinds, std::size_t mostSightings);
Track trackOfEvent(const LogSet& logs, const LineCensus& census, std::span<const Stretch> stretches, EventKind kind);

/// How two kinds take turns.
struct Pairing {
    int pairs = 0;       ///< how often the second comes next after the first, before another stretch begins
    double followed = 0; ///< as a share of the first's lines
    double preceded = 0; ///< as a share of the second's lines
    Millis usualDelayMs = 0;
};
Pairing pairingOf(const Track& first, const Track& second, Millis mostDelayMs = neverMs);

/// Where in a teleport the kind usually comes: 0 at its start, and 1 at its end. None if no line shows an end.
std::optional<double> usualPhaseOf(const Track& track, std::span<const Stretch> stretches);

/// Whether the kind mostly comes once, and sometimes again after the pauses of LoadDone's ladder or one like it.
bool followsLadder(const Track& track);

/// From 0 to 1: how alike two kinds' modules and words are, as those of an opening and its closing tend to be.
double likenessOf(const LineKind& first, const LineKind& second);

} // namespace waygate
