#pragma once

#include "runtime/base/millis.h"

#include <string_view>

namespace waygate {

/// Where a line's time comes from, the least trusted first. A log is timed by the best clock that it shows, since
/// two of them may differ by a time zone.
enum class LogClock : std::uint8_t {
    None,
    Script,   ///< the clock in a script line's header
    Uptime,   ///< the engine's seconds since it started
    Timecode, ///< with -LogTimes=Timecode. Its stamps hold a frame in place of the milliseconds
    Device,   ///< logcat's or journald's prefix
    Engine
};
inline constexpr std::size_t logClockCount = 6;

struct LogStamp {
    LogClock clock = LogClock::None;
    Millis ms = 0; ///< since 1970 if the text has a date

    bool operator==(const LogStamp&) const = default;
};

/// Reads a time of day, with or without a date before it, or for Uptime a number of seconds.
LogStamp readStamp(LogClock clock, std::string_view text);

/// 1 for text that begins with "Jan"; 0 if it begins with no month.
int monthNumber(std::string_view text);

} // namespace waygate
