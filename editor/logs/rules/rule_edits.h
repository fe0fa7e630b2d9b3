#pragma once

#include "editor/logs/rules/rule_candidates.h"

namespace waygate {

/// A rule that maps the candidate's lines to the event, with the fields and owners that their names suggest.
LogRule ruleFor(const RuleCandidate& candidate, EventKind kind);

/// Adds the rule, or only its prefixes to one that differs in nothing else. The project's first rule for an event
/// replaces the built-in one, so where that matches lines of `logs`, it is kept as a rule of the project.
LogRules withRuleAdded(LogRules rules, LogRule rule, const LogSet& logs);

/// A candidate's prefixes and conditions, for a list.
std::string labelOf(const RuleCandidate& candidate);

/// "owner: tag, fadeMs: time", for a table's cell.
std::string pairsText(const std::map<std::string, std::string>& pairs);
Result<std::map<std::string, std::string>> parsePairs(std::string_view text);

} // namespace waygate
