#pragma once

#include "editor/logs/set/log_set.h"

namespace waygate {

struct CandidateField {
    std::string key;                 ///< of a field, or the name of a capture
    std::vector<std::string> values; ///< a few different ones
};

/// A kind of line that no rule matches, and that occurs during teleports.
struct RuleCandidate {
    std::string prefix;
    std::string module;
    std::vector<CandidateField> fields;
    std::int64_t during = 0; ///< lines during teleports
    std::int64_t elsewhere = 0;
    std::int64_t teleports = 0; ///< in how many it occurs
    double score = 0;
    std::optional<EventKind> likelyEvent; ///< a guess from its words

    std::string example;
    std::size_t exampleLog = 0;
    std::int64_t exampleLine = 0;
};

struct RuleCandidates {
    std::vector<RuleCandidate> ranked; ///< the best first
    std::int64_t teleports = 0;
    /// If no rule finds a teleport: the prefix of the lines that were taken to mark one, by their words.
    std::string assumedStart;
};

/// Ranks the templates that occur during teleports and seldom elsewhere. Those that sound like a cover come first.
Result<RuleCandidates> findCandidates(const LogSet& logs, std::size_t most, const JobControl& control = {});

/// One line as a candidate, with no counts.
RuleCandidate candidateOfLine(const LineGrammar& grammar, std::string_view text);

/// What the ranking rests on, or why there is none.
Message introductionOf(const RuleCandidates& candidates);

} // namespace waygate
