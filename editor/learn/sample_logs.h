#pragma once

#include "editor/learn/learning.h"

namespace waygate {

/// Looks at when each proposal's lines come in the logs. It applies a doubtful one whose lines behave as its event
/// does, and withdraws a sure one whose lines do not. Only counts are kept, never a log's text.
Status tryOnSampleLogs(Learning& learning, const LogRules& project, std::span<const std::filesystem::path> logs,
                       const JobControl& control);

} // namespace waygate
