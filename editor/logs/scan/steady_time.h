#pragma once

#include "editor/logs/scan/log_scan.h"
#include "editor/logs/scan/log_stamp.h"

namespace waygate {

/// Turns a log's stamps, in the order of its lines, into times since its first that never run backwards.
class SteadyTime {
public:
    /// A stamp by a better clock than before takes over at the present time; one by a worse clock is ignored.
    Millis next(LogStamp stamp, const LogTally& tally);

    /// In a log with no timestamps, the length that a travel's last line states is the only clock.
    Millis next(const LogHit& hit, const LogTally& tally);

    /// How often the clock was set back by more than threads' lines overtake each other.
    [[nodiscard]] int setBacks() const { return setBacks_; }

private:
    LogClock clock_ = LogClock::None;
    Millis shiftMs_ = 0;
    Millis latestMs_ = 0;
    Millis travelStartMs_ = 0;
    int setBacks_ = 0;
};

} // namespace waygate
