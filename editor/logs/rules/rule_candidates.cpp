#include "editor/logs/rules/rule_candidates.h"

#include "editor/logs/rules/event_words.h"
#include "editor/logs/templates/line_census.h"
#include "editor/logs/templates/template_text.h"

#include <algorithm>

namespace waygate {

RuleCandidate candidateOfLine(const LineGrammar& grammar, std::string_view text) {
    const LineWords words = wordsOf(grammar.parse(text));
    MessageTerms split;
    splitIntoTerms(words.message, split);
    RuleCandidate candidate{.prefix = prefixFor(split.terms, {&words.message, 1}),
                            .module = std::string(words.module),
                            .example = std::string(text)};
    const LogPattern pattern = LogPattern::parse(candidate.prefix);
    for (const NamedText& value : namedValues(pattern, words.message)) {
        noteValue(candidate, value);
    }
    candidate.likelyEvent = guessEvent(candidate.prefix);
    return candidate;
}

void noteValue(RuleCandidate& candidate, const NamedText& seen) {
    auto field = std::ranges::find(candidate.fields, seen.name, &CandidateField::key);
    if (field == candidate.fields.end()) {
        field = candidate.fields.insert(field, {std::string(seen.name), {}, {}});
    }
    if (std::ranges::find(field->values, seen.value) == field->values.end()) {
        field->values.emplace_back(seen.value);
    }
}

} // namespace waygate
