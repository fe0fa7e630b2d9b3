#pragma once

#include "editor/logs/set/log_set.h"

namespace waygate {

/// A line must meet every part that is set.
struct LineQuery {
    std::string text;
    bool matchCase = false;
    bool regularExpression = false;
    LineLevel leastLevel = LineLevel::Verbose;
    std::string module; ///< a category, or a script line's module
    bool eventsOnly = false;
    std::optional<EventKind> event;

    [[nodiscard]] bool passesEverything() const {
        return text.empty() && leastLevel == LineLevel::Verbose && module.empty() && !eventsOnly && !event;
    }
    bool operator==(const LineQuery&) const = default;
};

/// The numbers of the lines that meet the query, in order. A wrong regular expression is an error.
Result<std::vector<std::int64_t>> findLines(const LogSet& logs, std::size_t log, const LineQuery& query,
                                            const JobControl& control = {});

} // namespace waygate
