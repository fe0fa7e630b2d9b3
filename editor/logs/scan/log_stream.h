#pragma once

#include "editor/logs/scan/log_scan.h"
#include "editor/logs/scan/steady_time.h"

namespace waygate {

/// Reads a log as it arrives through a pipe or a socket, in pieces that may be cut anywhere.
/// Its events have their lines, source 0, and times from the log's first timestamp.
class LogStream {
public:
    explicit LogStream(const LogRules& rules = {}) : matcher_(rules) {}

    /// The events of the lines that these bytes complete.
    std::vector<Event> feed(std::string_view bytes);

    /// The events of a last line that has no end, and record_ended.
    std::vector<Event> finish();

    [[nodiscard]] const LogTally& tally() const { return scan_.tally; }
    [[nodiscard]] Encoding encoding() const;
    /// The time of the latest line, event or not.
    [[nodiscard]] Millis nowMs() const;

private:
    void decode(std::string_view bytes);
    std::vector<Event> takeWholeLines();

    RuleMatcher matcher_;
    std::string head_; ///< the first bytes, until there are enough to tell the encoding
    std::optional<Encoding> encoding_;
    std::optional<TextConverter> converter_;
    std::string pending_;
    LogScan scan_;
    SteadyTime time_;
    bool ended_ = false;
};

} // namespace waygate
