#pragma once

#include "editor/logs/input/chunk_reader.h"
#include "editor/logs/scan/rule_matcher.h"

#include <set>

namespace waygate {

/// A line that a rule matched. The event has its line, and its time as the log's own clock gives it.
struct LogHit : RuleMatch {
    LogClock clock = LogClock::None;     ///< the best clock up to this line, by which the event is timed
    LogClock lineClock = LogClock::None; ///< the best clock on the line itself
    std::int32_t ownSerial = 0;          ///< its serial number, if Waygate's own log writer wrote it

    bool operator==(const LogHit&) const = default;
};

struct LogTally {
    std::int64_t lines = 0;
    std::int64_t warnings = 0; ///< by the engine's verbosity, like `errors`
    std::int64_t errors = 0;
    std::int64_t scriptWarnings = 0; ///< by the script's own level, where the engine's verbosity is lower
    std::int64_t scriptErrors = 0;
    std::int64_t scriptLines = 0;
    std::int64_t projectHeaderLines = 0;
    std::int64_t categorisedLines = 0;
    std::int64_t logLoadLines = 0;
    std::int64_t logWorldLines = 0;
    std::vector<bool> sampledAsGbk;  ///< for each of the first lines that are not ASCII
    std::int64_t firstRunOnLine = 0; ///< that holds further lines, whose ends were lost; 0 if none does
    LogStamp first;                  ///< by the log's best clock, like `last`
    LogStamp last;

    int highestFrame = 0; ///< in a timecode

    /// With a timecode's frame turned into milliseconds, at the lowest usual rate that has the highest frame.
    [[nodiscard]] Millis msOf(LogStamp stamp) const;

    /// `unmarked` is what the first bytes say, which cannot show GBK.
    [[nodiscard]] Encoding encoding(Encoding unmarked) const;

    bool operator==(const LogTally&) const = default;
};

/// The engine's lines about streaming that stand between one hit and the next.
struct StreamingLines {
    std::int64_t firstLine = 0;
    std::int64_t count = 0;
    std::int64_t firstWarningLine = 0; ///< 0 if none is a warning or an error
};

/// What one pass over a log found.
struct LogScan {
    LogTally tally;
    std::vector<LogHit> hits;
    std::vector<StreamingLines> streaming;
    std::uint64_t endByte = 0;
    std::string fingerprint; ///< by which a file that has grown is told from one that was replaced

    bool indexed = false; ///< whether a scan fills in the next two
    LineIndex index;
    std::set<std::string, std::less<>> modules; ///< categories, and script lines' modules

    /// The state before a last line that has no LF yet, from which a scan goes on when the file has grown.
    struct Settled {
        LogTally tally;
        std::size_t hits = 0;
        std::uint64_t endByte = 0;
    } settled;
};

/// Scans from where `scan` stopped to the file's present end.
Status continueScan(const LogFile& file, const RuleMatcher& matcher, const JobControl& control, LogScan& scan);

/// The first and the last few bytes of what comes before `endByte`.
std::string fingerprintOf(const LogFile& file, std::uint64_t endByte);

/// Scans lines that are already in memory.
void continueScan(const LineChunk& chunk, const RuleMatcher& matcher, LogScan& scan);

} // namespace waygate
