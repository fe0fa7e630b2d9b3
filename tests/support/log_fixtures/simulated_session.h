#pragma once

#include "runtime/events/event.h"

namespace waygate::test {

/// One player's twelve teleports, a minute apart: promoted, under Loading, under black and uncovered, in turn.
Recording simulatedSession();

} // namespace waygate::test
