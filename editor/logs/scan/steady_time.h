#pragma once

#include "editor/logs/scan/log_stamp.h"

namespace waygate {

/// Turns a log's stamps, in the order of its lines, into times since its first that never run backwards.
class SteadyTime {
public:
    /// A stamp by a better clock than before takes over at the present time; one by a worse clock is ignored.
    Millis next(LogStamp stamp);

    /// How often the clock was set back by more than threads' lines overtake each other.
    [[nodiscard]] int setBacks() const { return setBacks_; }

private:
    LogClock clock_ = LogClock::None;
    Millis shiftMs_ = 0;
    Millis latestMs_ = 0;
    int setBacks_ = 0;
};

} // namespace waygate
