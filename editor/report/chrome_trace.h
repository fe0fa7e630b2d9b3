#pragma once

#include "editor/base/output_file.h"
#include "editor/session/model/report.h"
#include "editor/session/session.h"

namespace waygate {

/// The timeline as Chrome trace JSON, which Perfetto opens: a process for each player and a thread for each lane.
std::string chromeTrace(const Session& session, const Translator& translator = {});

extern const OutputKind chromeTraceOutput;

} // namespace waygate
