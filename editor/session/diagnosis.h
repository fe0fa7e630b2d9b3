#pragma once

#include "editor/logs/set/log_set.h"
#include "editor/session/judge/clock_offsets.h"
#include "editor/session/model/report.h"

namespace waygate {

struct Diagnosis {
    Recording recording;
    Report report; ///< with each log's summary, and what each cannot tell
};

Diagnosis diagnose(const LogSet& logs);

/// Sets each log's offset to the one that lines its clock up with the first log's, and says on what grounds.
std::vector<ClockOffset> alignClocks(LogSet& logs);

} // namespace waygate
