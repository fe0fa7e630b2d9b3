#pragma once

#include "editor/logs/set/log_set.h"
#include "editor/logs/templates/message_terms.h"

#include <deque>
#include <limits>

namespace waygate {

/// A log with no clock is timed by its lines.
inline constexpr Millis untimedLineMs = 100;

struct LinePlace {
    std::size_t log = 0;
    std::int64_t line = 0;
    ByteRange range;
};

/// The lines of one template that also agree in their labels, such as an owner's name or a truth value.
struct LineForm {
    std::string module;
    std::string message; ///< of its first line
    std::uint32_t lineTemplate = 0;
    std::int64_t lines = 0;
    bool script = false;
    bool continues = false;         ///< its lines have no time, in a log whose other lines have
    bool mixed = false;             ///< its template has too many labels to keep apart, and these are the rest
    std::vector<LinePlace> samples; ///< its first lines, and ever fewer of the later ones
};

/// The lines of one log call.
struct LineTemplate {
    std::vector<Term> terms; ///< they point into its first form's message
    std::vector<std::uint32_t> forms;
};

struct LineMark {
    static constexpr std::uint32_t matched = std::numeric_limits<std::uint32_t>::max();
    static constexpr std::uint32_t ungrouped = matched - 1; ///< the logs have too many forms
    std::uint32_t form = matched;
    std::uint32_t timeMs = 0; ///< since its log's first timestamp; it never runs backwards
    [[nodiscard]] bool hasForm() const { return form < ungrouped; }
};

/// The lines that no rule matches, grouped into templates. It can be moved but not copied, since it points into itself.
struct LineCensus {
    LineCensus() = default;
    LineCensus(LineCensus&&) = default;
    LineCensus& operator=(LineCensus&&) = default;

    std::vector<LineForm> forms;
    std::vector<LineTemplate> templates;
    std::vector<std::deque<LineMark>> marks; ///< for each log, one for each of its lines
    std::int64_t ungroupedLines = 0;
};

/// Reads all logs once.
Result<LineCensus> takeCensus(const LogSet& logs, const JobControl& control = {});

/// A line's message and module, as templates see them.
struct LineWords {
    std::string_view module;
    std::string_view message;
};
LineWords wordsOf(const ParsedLine& line);

/// One of a form's samples, as UTF-8.
std::string readSample(const LogSet& logs, const LinePlace& place);

/// What to tell the user if some lines have no template; empty if all have one.
Message ungroupedNote(const LineCensus& census);

} // namespace waygate
