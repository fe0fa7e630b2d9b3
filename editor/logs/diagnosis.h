#pragma once

#include "editor/analysis/clock_offsets.h"
#include "editor/analysis/report.h"
#include "editor/logs/log_set.h"

namespace waygate {

struct Diagnosis {
    Recording recording;
    Report report; ///< with each log's summary, and what each cannot tell
};

Diagnosis diagnose(const LogSet& logs);

/// Sets each log's offset to the one that lines its clock up with the first log's, and says on what grounds.
std::vector<ClockOffset> alignClocks(LogSet& logs);

} // namespace waygate
