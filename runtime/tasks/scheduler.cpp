#include "runtime/tasks/scheduler.h"

#include <algorithm>

namespace waygate {

Scheduler::Wait Scheduler::nextFrame() {
    frameWanted_ = true;
    return until([this, asked = frame_] { return frame_ != asked; });
}

void Scheduler::beginFrame() {
    if (std::exchange(frameWanted_, false)) {
        ++frame_;
        resumeSatisfied();
    }
}

void Scheduler::dispatch() {
    resumeSatisfied();
    // NOLINTNEXTLINE(modernize-loop-convert): a job may post more
    for (std::size_t next = 0; next < inbox_.size(); ++next) {
        std::exchange(inbox_[next], nullptr)();
        resumeSatisfied();
    }
    inbox_.clear();
}

void Scheduler::runTimers() {
    for (;;) {
        dispatch();
        const auto earliest = std::ranges::min_element(waits_, {}, &Wait::dueMs_);
        if (earliest == waits_.end() || (*earliest)->dueMs_ > nowMs_) {
            return;
        }
        resume(**earliest);
    }
}

Millis Scheduler::nextWakeMs() const {
    Millis wakeMs = frameWanted_ || !inbox_.empty() ? nowMs_ : neverMs;
    for (const Wait* wait : waits_) {
        wakeMs = std::min(wakeMs, wait->dueMs_);
    }
    return wakeMs;
}

void Scheduler::resumeSatisfied() {
    for (;;) {
        const auto satisfied = std::ranges::find_if(waits_, &Wait::holds);
        if (satisfied == waits_.end()) {
            return;
        }
        resume(**satisfied);
    }
}

void Scheduler::resume(Wait& wait) {
    std::erase(waits_, &wait);
    wait.routine_.resume();
}

} // namespace waygate
