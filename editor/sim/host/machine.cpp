#include "editor/sim/host/machine.h"

namespace waygate::sim {

void Machine::record(Event event) {
    if (!session_.over) {
        event.source = source_;
        session_.events.push_back(std::move(event));
    }
}

void Machine::note(EventKind kind, std::initializer_list<EventField> fields) {
    const bool isFault = kind == EventKind::HangStarted || kind == EventKind::MessageLost ||
                         kind == EventKind::MessageDelayed || kind == EventKind::MessageDuplicated;
    if (session_.details || (session_.faults && isFault) || specOf(kind).origin != EventOrigin::Detail) {
        record({nowMs(), kind, fields});
    }
}

void Machine::hang(const steps::Hang& fault) {
    Millis& untilMs = hungUntilMs_[static_cast<std::size_t>(fault.task)];
    untilMs = std::max(untilMs, fault.forMs ? nowMs() + *fault.forMs : neverMs);
    if (fault.forMs) {
        note(EventKind::HangStarted, {{Field::Name, fault.task}, {Field::DurationMs, *fault.forMs}});
    } else {
        note(EventKind::HangStarted, {{Field::Name, fault.task}});
    }
}

void Machine::after(Channel channel, Millis delayMs, std::optional<HostTask> blocker, std::function<void()> work) {
    Job& job = jobs_[static_cast<std::size_t>(channel)];
    job = {nowMs() + delayMs, blocker, std::move(work)};
    runIfDue(job);
}

void Machine::runDueWork() {
    for (Job& job : jobs_) {
        if (job.work) {
            runIfDue(job);
        }
    }
}

Millis Machine::nextWorkMs() const {
    Millis nextMs = neverMs;
    for (const Job& job : jobs_) {
        if (job.work) {
            nextMs = std::min(nextMs, readyAtMs(job));
        }
    }
    return nextMs;
}

Millis Machine::readyAtMs(const Job& job) const {
    return job.blocker ? std::max(job.dueMs, hungUntilMs(*job.blocker)) : job.dueMs;
}

void Machine::runIfDue(Job& job) {
    if (job.dueMs <= nowMs() && readyAtMs(job) <= nowMs()) {
        std::exchange(job, {}).work();
    }
}

} // namespace waygate::sim
