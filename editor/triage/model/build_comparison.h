#pragma once

#include "editor/triage/model/triage.h"

namespace waygate {

/// The most chance that two samples of one build show any change among their groups; likewise among their teleports.
inline constexpr double falseAlarmChance = 0.01;

/// The summary of `present`, in which each group and teleport has its change. Those that only `older` has are added.
Triage summariseAgainst(const PlayTest& present, const PlayTest& older, const Project& project);

} // namespace waygate
