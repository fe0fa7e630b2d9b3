#pragma once

#include "editor/learn/source_scan.h"
#include "runtime/config/log_rules.h"

namespace waygate {

/// The rules that match a proposal's line, with its fields and owners, from the widest to the narrowest. There is
/// none if the message begins with a value.
std::vector<LogRule> ruleFormsOf(const SourceProposal& proposal, const SourceLine& line);

/// Whether a rule of one prefix takes what that log call prints.
bool ruleTakes(const LogRule& rule, const LogPattern& pattern, const SourceLine& line);

} // namespace waygate
