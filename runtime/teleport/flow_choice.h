#pragma once

#include "runtime/events/vocabulary.h"
#include "runtime/ports/messages.h"

namespace waygate {

/// Never Light: only the ground probe can tell that a seamless teleport is one.
Flow chooseFlow(const TeleportNotice& notice, bool asksForBlack, bool changesLevel);

} // namespace waygate
