#pragma once

#include "editor/learn/learning.h"

namespace waygate {

bool sourceCanPrint(const SourceScan& scan, std::string_view prefix);

/// Adds the findings: where the source and the project have parted, and what could not be read.
void addDrift(Learning& learning, const SourceScan& scan, const LogRules& project);

} // namespace waygate
