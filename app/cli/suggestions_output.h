#pragma once

#include "app/cli/console.h"
#include "editor/logs/rules/rule_candidates.h"

namespace waygate {

// What `diagnose --suggest` adds to the report.

void writeSuggestions(JsonWriter& json, const LogSet& logs, const RuleCandidates& candidates);
void printSuggestions(const Console& console, const LogSet& logs, const RuleCandidates& candidates);

} // namespace waygate
