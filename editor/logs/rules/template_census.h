#pragma once

#include "editor/logs/set/log_set.h"

#include <unordered_map>

namespace waygate {

/// A stretch of one log, by its own clock.
struct TimeWindow {
    Millis fromMs = 0;
    Millis toMs = 0;
};

/// A log with no clock is timed by its lines.
inline constexpr Millis untimedLineMs = 100;

struct LineSample {
    std::size_t log = 0;
    std::int64_t line = 0;
    ByteRange range;
};

/// How often the messages of one template occur, among the lines that no rule matches.
struct TemplateCount {
    std::int64_t inside = 0; ///< the windows
    std::int64_t outside = 0;
    std::int64_t windows = 0; ///< how many hold it
    std::int64_t latestWindow = -1;
    bool script = false;
    std::vector<LineSample> samples; ///< a few, from inside the windows if there are any
};

struct TemplateCensus {
    std::unordered_map<std::uint64_t, TemplateCount> counts; ///< by the hash of the template
    std::vector<std::vector<Millis>> timesOfWatched;         ///< for each log
};

/// Reads all logs once. `windows` has each log's, in order of their start. The times of the template whose hash is
/// `watched` are kept.
Result<TemplateCensus> takeCensus(const LogSet& logs, const std::vector<std::vector<TimeWindow>>& windows,
                                  std::optional<std::uint64_t> watched, const JobControl& control);

} // namespace waygate
