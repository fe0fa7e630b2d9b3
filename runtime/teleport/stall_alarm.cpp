#include "runtime/teleport/stall_alarm.h"

namespace waygate {

Routine soundStallAlarm(Context& context, const Phase& phase) {
    const Millis sinceMs = context.nowMs();
    const Millis intervalMs = std::max<Millis>(1, context.constants().stall.alarmIntervalMs);
    for (;;) {
        // One alarm after a long hitch, not one for each interval that it spanned.
        const Deadline deadline(context, "stall_alarm", intervalMs - (context.nowMs() - sinceMs) % intervalMs);
        co_await context.scheduler.sleepUntil(deadline.dueMs());
        context.record(EventKind::StallAlarm, {{Field::WaitedMs, context.nowMs() - sinceMs}, {Field::Phase, phase}});
    }
}

Routine waitLoudly(Context& context, const PendingTask& task, const Phase& phase) {
    const Routine alarm = soundStallAlarm(context, phase);
    co_await context.untilDone(task);
}

} // namespace waygate
