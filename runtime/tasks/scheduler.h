#pragma once

#include "runtime/base/millis.h"
#include "runtime/tasks/routine.h"

#include <functional>
#include <vector>

namespace waygate {

/// Resumes routines when what they wait for has happened, always in the same order. A routine waits for a
/// condition instead of a callback, so an answer can neither be missed nor reach a flow that has ended.
class Scheduler {
public:
    using Condition = std::function<bool()>;

    /// Awaiting it gives true if the condition held, and false if the time ran out first.
    class [[nodiscard]] Wait {
    public:
        Wait(Scheduler& scheduler, Condition condition, Millis dueMs)
            : scheduler_(scheduler), condition_(std::move(condition)), dueMs_(dueMs) {}
        Wait(const Wait&) = delete;
        Wait& operator=(const Wait&) = delete;
        ~Wait() { std::erase(scheduler_.waits_, this); }

        [[nodiscard]] bool await_ready() const { return holds() || dueMs_ <= scheduler_.nowMs_; }
        void await_suspend(std::coroutine_handle<> routine) {
            routine_ = routine;
            scheduler_.waits_.push_back(this);
        }
        bool await_resume() const { return holds(); }

    private:
        friend class Scheduler;
        [[nodiscard]] bool holds() const { return condition_ && condition_(); }

        Scheduler& scheduler_;
        Condition condition_;
        Millis dueMs_;
        std::coroutine_handle<> routine_;
    };

    Wait until(Condition condition, Millis dueMs = neverMs) { return {*this, std::move(condition), dueMs}; }
    Wait sleepUntil(Millis dueMs) { return {*this, nullptr, dueMs}; }
    Wait sleep(Millis durationMs) { return sleepUntil(nowMs_ + durationMs); }

    /// Resumes inside beginFrame(), which the host calls outside the world's tick.
    Wait nextFrame();

    /// Runs `job` in the next dispatch(), after those posted before it.
    void post(std::function<void()> job) { inbox_.push_back(std::move(job)); }

    void setNow(Millis nowMs) { nowMs_ = nowMs; }
    [[nodiscard]] Millis nowMs() const { return nowMs_; }

    void beginFrame();

    /// Runs the posted jobs, and after each the routines whose condition now holds.
    void dispatch();

    /// Resumes the routines whose time has come, earliest first, and among equals the one that waited longest.
    void runTimers();

    /// Until then, nothing happens here unless something is posted.
    [[nodiscard]] Millis nextWakeMs() const;

private:
    void resumeSatisfied();
    void resume(Wait& wait);

    Millis nowMs_ = 0;
    std::vector<Wait*> waits_;
    std::vector<std::function<void()>> inbox_;
    std::uint64_t frame_ = 0;
    bool frameWanted_ = false;
};

} // namespace waygate
