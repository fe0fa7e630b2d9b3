#pragma once

#include "editor/logs/rules/rule_candidates.h"

namespace waygate {

// A template holds no evident value, but a value that is one word shows only beside other lines, and may not have.

/// The template or prefix, with a capture for each word that may be a value.
std::string safePattern(std::string_view pattern);

/// Hides whatever may be a secret in the parts of a candidate that are printed, or that go into its rule. False if
/// no rule can be made of what is left.
bool makeSafe(RuleCandidate& candidate);

} // namespace waygate
