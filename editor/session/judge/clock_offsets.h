#pragma once

#include "runtime/events/event.h"

namespace waygate {

struct ClockOffset {
    Millis offsetMs = 0;          ///< add it to the source's times
    std::size_t sharedEvents = 0; ///< how many moments agree on it; 0: nothing is shared, and the offset is 0

    bool isGuess = true; ///< a late message could have made it wrong

    bool operator==(const ClockOffset&) const = default;
};

/// One for each source, against the first. It lines up moments that the server gives to several clients at once:
/// a party's notice and its LoadDone answer, a mirror's move, a seamless travel. A clock moves only on evidence that
/// chance would not give. Records that Waygate's simulator wrote on one clock keep it.
std::vector<ClockOffset> estimateClockOffsets(const Recording& recording);

} // namespace waygate
