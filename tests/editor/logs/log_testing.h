#pragma once

#include "editor/session/diagnosis.h"
#include "tests/support/log_fixtures/log_fixtures.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

namespace waygate::test {

/// Logs in a scratch folder.
class LogDesk : public ScratchFolder {
public:
    static Result<LogSet> open(const std::filesystem::path& input, const LogRules& rules = {},
                               const JobControl& control = {}) {
        return openLogs({&input, 1}, rules, LineIndexing::With, control);
    }

    LogSet read(std::string_view bytes, const LogRules& rules = {}) { return *open(write("Client.log", bytes), rules); }
};

/// The names of the events of a recording, with blanks between them.
inline std::string kindsOf(const Recording& recording) {
    std::string names;
    for (const Event& event : recording.events) {
        names.append(names.empty() ? "" : " ").append(specOf(event.kind).name);
    }
    return names;
}

inline std::optional<Event> eventOfLine(std::string_view line, const LogRules& rules = {}) {
    const RuleMatcher matcher(rules);
    const ParsedLine parsed = matcher.grammar().parse(line.substr(0, line.find('\n')));
    const std::optional<RuleMatch> match = matcher.mayMatch(parsed) ? matcher.match(parsed) : std::nullopt;
    return match ? std::optional(match->event) : std::nullopt;
}

} // namespace waygate::test
