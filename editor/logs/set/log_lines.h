#pragma once

#include "editor/logs/set/log_set.h"

namespace waygate {

struct LineText {
    std::string text;              ///< well-formed UTF-8, without the line's end
    std::uint64_t hiddenBytes = 0; ///< what was left out
};

/// Reads lines of an indexed log, each up to `mostBytes`.
std::vector<LineText> readLines(const ClientLog& log, std::span<const std::int64_t> lines, std::size_t mostBytes);
LineText readLine(const ClientLog& log, std::int64_t line, std::size_t mostBytes);

/// The rule's hit on that line, if any.
const LogHit* hitAtLine(const ClientLog& log, std::int64_t line);

/// Where a line of an indexed log stands in recordingOf(logs). A line with no time has that of the line before.
Millis timeOfLine(const LogSet& logs, std::size_t log, std::int64_t line);

/// The last line that is not later than that time; the first if all are. 0 for an empty log.
std::int64_t lineAtTime(const LogSet& logs, std::size_t log, Millis timeMs);

} // namespace waygate
