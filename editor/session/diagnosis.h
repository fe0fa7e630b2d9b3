#pragma once

#include "editor/logs/set/log_set.h"
#include "editor/session/judge/clock_offsets.h"
#include "editor/session/model/report.h"
#include "editor/session/session.h"

namespace waygate {

/// Its report also has each log's summary, and says which logs could not be read.
SharedSession diagnose(const LogSet& logs, Privacy privacy = Privacy::Redacted, std::string title = {});

LogSummary summaryOf(std::string file, Encoding encoding, const LogTally& tally);

/// Sets each log's offset to the one that lines its clock up with the first log's, and says on what grounds.
std::vector<ClockOffset> alignClocks(LogSet& logs);

} // namespace waygate
