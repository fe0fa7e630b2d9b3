#pragma once

#include "editor/learn/learning.h"

namespace waygate {

/// For each of the scan's proposals, the widest rule that takes no other log call's lines, held against the project's.
std::vector<LearnedRule> learnedRules(const SourceScan& scan, const LogRules& project);

} // namespace waygate
