#include "editor/logs/scan/steady_time.h"

#include <algorithm>
#include <cmath>

namespace waygate {

Millis SteadyTime::next(const LogHit& hit, const LogTally& tally) {
    constexpr double longestTravelS = 86'400;
    const Event& event = hit.event;
    if (clock_ == LogClock::None && hit.clock == LogClock::None) {
        if (event.kind == EventKind::MapLoadStarted || event.kind == EventKind::SeamlessTravelStarted) {
            travelStartMs_ = latestMs_;
        } else if (const std::optional<double> seconds = event.number(Field::Seconds)) {
            latestMs_ = std::max<Millis>(latestMs_, travelStartMs_ +
                                                        std::llround(std::clamp(*seconds, 0.0, longestTravelS) * 1000));
        }
    }
    return next(LogStamp{hit.clock, event.timeMs}, tally);
}

Millis SteadyTime::next(LogStamp stamp, const LogTally& tally) {
    stamp.ms = tally.msOf(stamp);
    constexpr Millis overtakingMs = 5000;
    constexpr Millis dayMs = 86'400'000;
    if (stamp.clock < clock_ || stamp.clock == LogClock::None) {
        return latestMs_;
    }
    const Millis behindMs = latestMs_ - (stamp.ms + shiftMs_);
    if (stamp.clock > clock_) {
        clock_ = stamp.clock;
        shiftMs_ += behindMs;
    } else if ((clock_ == LogClock::Script || clock_ == LogClock::Timecode) && behindMs > dayMs / 2 &&
               behindMs < dayMs) {
        shiftMs_ += dayMs;
    } else if (behindMs > overtakingMs) {
        shiftMs_ += behindMs;
        ++setBacks_;
    }
    latestMs_ = std::max(latestMs_, stamp.ms + shiftMs_);
    return latestMs_;
}

} // namespace waygate
