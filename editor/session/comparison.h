#pragma once

#include "runtime/base/message.h"
#include "runtime/events/event.h"

namespace waygate {

struct Difference {
    /// Indices into each recording; absent on the side that has no more events.
    std::optional<std::size_t> leftEvent;
    std::optional<std::size_t> rightEvent;
    Millis leftMs = 0;
    Millis rightMs = 0;
    Message description;
};

struct ComparisonOptions {
    /// For a log: count time from each side's first teleport or reborn, allow for jitter, and compare only the kinds of
    /// event and the fields that both sides have. Against a simulation, the longer starts where the shorter fits best.
    bool lenient = false;
    Millis toleranceMs = 0;
};

/// Exact for two simulations, and lenient if either side is a log.
ComparisonOptions comparisonOptionsFor(const Recording& left, const Recording& right);

/// Where two records first part, player by player. Detail events are left out.
std::optional<Difference> firstDifference(const Recording& left, const Recording& right,
                                          const ComparisonOptions& options);

/// Added to the left's times, it puts the places from which the two are compared side by side.
Millis liningUpShiftMs(const Recording& left, const Recording& right, const ComparisonOptions& options);

/// "black_opened owner=teleport fadeMs=500"
std::string eventText(const Event& event);

} // namespace waygate
