#pragma once

#include "editor/session/model/report.h"

namespace waygate {

/// The timeline as Chrome trace JSON, which Perfetto opens: a process for each player and a thread for each lane.
std::string chromeTrace(const Recording& recording, const Report& report, const Translator& translator = {});

} // namespace waygate
