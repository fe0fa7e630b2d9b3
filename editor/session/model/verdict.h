#pragma once

#include "editor/session/model/report.h"

namespace waygate {

/// What happened, in plain words: which cover, whose, and who held the party up.
Message verdictOf(const Episode& episode);

enum class Conclusion { Fault, NothingFound, NotJudged };
constexpr auto enumNames(Conclusion /*tag*/) {
    return std::array{"fault", "nothing_found", "not_judged"};
}

/// As opposed to a check of a project, or an exploration.
bool isAboutSessions(const Report& report);

/// Nothing is judged in a record that shows no episode's end.
Conclusion conclusionOf(const Report& report);

/// The whole report in a line, which begins with its conclusion.
Message headlineOf(const Report& report);

struct Expectation {
    bool met = false;
    Message words;
};

/// Whether the findings are exactly those that a scenario expects.
Expectation expectationOf(const std::vector<std::string>& expectedCodes, const Report& report);

/// Either may be empty.
Message inSequence(const Message& first, const Message& second);

/// "340 ms", "1.25 s" or "2 min 5 s".
Message durationWords(Millis durationMs);

/// "the black screen of story", "the Loading screen".
Message coverWords(Cover cover, std::string_view owner);

} // namespace waygate
