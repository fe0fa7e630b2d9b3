#pragma once

#include "runtime/ports/context.h"

namespace waygate {

/// Logs an error at every alarm interval until it is destroyed. A wait with no time-out must at least be loud.
/// `phase` is read at each alarm.
Routine soundStallAlarm(Context& context, const Phase& phase);

/// Waits for the task however long it takes, with that alarm running.
Routine waitLoudly(Context& context, const PendingTask& task, const Phase& phase);

} // namespace waygate
