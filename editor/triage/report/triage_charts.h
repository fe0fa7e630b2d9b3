#pragma once

#include "editor/report/timeline_svg.h"
#include "editor/triage/model/triage.h"

namespace waygate {

// Each is markup for the page, with the classes of chartStyle(), and is empty if there is nothing to draw.

/// The sessions that each of the first groups struck.
std::string groupChart(const Triage& triage, const PageWords& words);

/// The median and the 95th percentile of the slowest teleports.
std::string teleportChart(const Triage& triage, const PageWords& words);

/// The hot spots from above, a map for each level, with the project's reborn areas and targets near them.
std::string hotSpotMaps(const Triage& triage, const Project& project, const PageWords& words);

std::string_view chartStyle();

} // namespace waygate
