#pragma once

#include "runtime/config/project.h"
#include "runtime/ports/ports.h"
#include "runtime/tasks/scheduler.h"

#include <memory>

namespace waygate {

/// What the parts of one client share.
struct Context : Ports {
    std::shared_ptr<const Project> project;
    std::string player;
    std::string level; ///< empty while the player is between worlds
    bool connected = true;
    std::uint64_t positionWrites = 0; ///< tells a jump in position from a movement
    Scheduler scheduler;
    TaskBoard tasks;

    [[nodiscard]] const Constants& constants() const { return project->constants; }
    [[nodiscard]] Millis nowMs() const { return scheduler.nowMs(); }

    void record(EventKind kind, std::initializer_list<EventField> fields = {}) const {
        log.record(event(kind, fields));
    }
    void recordDetail(EventKind kind, std::initializer_list<EventField> fields = {}) const;
    [[nodiscard]] Event event(EventKind kind, std::initializer_list<EventField> fields) const {
        return {nowMs(), kind, fields};
    }

    Scheduler::Wait untilDone(const PendingTask& task, Millis dueMs = neverMs) {
        return scheduler.until([&task] { return task.done(); }, dueMs);
    }

    /// Casts all nine rays.
    [[nodiscard]] RayHits cast(const ProbeGrid& grid) const;
};

/// A time-out that the debugger can show for as long as it runs.
class Deadline {
public:
    Deadline(const Context& context, const char* name, Millis durationMs);
    Deadline(const Deadline&) = delete;
    Deadline& operator=(const Deadline&) = delete;
    ~Deadline();

    [[nodiscard]] Millis dueMs() const { return dueMs_; }

private:
    const Context& context_;
    const char* name_;
    Millis dueMs_;
};

/// "a,b,c", the form in which an event carries a list.
std::string joinNames(const std::vector<std::string>& names);

} // namespace waygate
