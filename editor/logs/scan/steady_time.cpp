#include "editor/logs/scan/steady_time.h"

#include <algorithm>

namespace waygate {

Millis SteadyTime::next(LogStamp stamp) {
    constexpr Millis overtakingMs = 5000;
    constexpr Millis dayMs = 86'400'000;
    if (stamp.clock < clock_) {
        return latestMs_;
    }
    const Millis behindMs = latestMs_ - (stamp.ms + shiftMs_);
    if (stamp.clock > clock_) {
        clock_ = stamp.clock;
        shiftMs_ += behindMs;
    } else if (clock_ == LogClock::Script && behindMs > dayMs / 2 && behindMs < dayMs) {
        shiftMs_ += dayMs;
    } else if (behindMs > overtakingMs) {
        shiftMs_ += behindMs;
        ++setBacks_;
    }
    latestMs_ = std::max(latestMs_, stamp.ms + shiftMs_);
    return latestMs_;
}

} // namespace waygate
