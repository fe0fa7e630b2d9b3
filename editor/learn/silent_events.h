#pragma once

#include "editor/learn/learning.h"

namespace waygate {

/// The events that a verdict needs, and for which neither an applied rule nor the project's has a log call.
std::vector<SilentEvent> silentEvents(const SourceScan& scan, const std::vector<LearnedRule>& rules,
                                      const LogRules& project);

} // namespace waygate
