#pragma once

#include "editor/session/model/report.h"

namespace waygate {

struct TimeRange {
    Millis fromMs = 0;
    Millis toMs = 0;
};

/// All there is to see of an episode: its request, its retries, its findings, the covers that outlast it, and its
/// party.
TimeRange extentOf(const Episode& episode, const Report& report, Millis recordEndMs);

} // namespace waygate
