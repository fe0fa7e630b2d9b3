#pragma once

#include "editor/logs/scan/message_parts.h"
#include "editor/logs/set/log_set.h"

#include <map>

namespace waygate {

struct CandidateField {
    std::string key;                 ///< of a field, or the name of a capture
    std::vector<std::string> values; ///< a few different ones
    std::string usualValue;          ///< in most of its lines during teleports; empty if none is
};

/// A kind of line that no rule matches.
struct RuleCandidate {
    std::string prefix;
    std::string module;
    std::vector<CandidateField> fields;
    std::int64_t during = 0; ///< lines during teleports
    std::int64_t elsewhere = 0;
    std::int64_t teleports = 0; ///< in how many it occurs
    double score = 0;
    std::optional<EventKind> likelyEvent;

    std::string example;
    std::size_t exampleLog = 0;
    std::int64_t exampleLine = 0;

    std::map<std::string, std::string> when; ///< what tells its lines from others with the same prefix
    std::vector<std::string> otherPrefixes;  ///< of the candidates that were merged into it
};

/// One line as a candidate, with no counts. Its event is guessed from its words alone.
RuleCandidate candidateOfLine(const LineGrammar& grammar, std::string_view text);

/// Adds the value to the candidate's field of that name.
void noteValue(RuleCandidate& candidate, const NamedText& seen);

} // namespace waygate
