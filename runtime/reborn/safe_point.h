#pragma once

#include "runtime/ports/context.h"
#include "runtime/reborn/area_stack.h"

#include <list>
#include <span>

namespace waygate {

struct SafePoint {
    Pose pose;
    std::optional<Vec3> lookAt;
};

/// Keeps the last place where the player could be trusted to stand. A wrong one would drop them in a second pit.
class SafePointRecorder {
public:
    explicit SafePointRecorder(const Context& context) : context_(context) {}

    /// Leaves the areas of the last call. The new `areas` must stay valid until the next.
    void setAreas(std::span<const RebornArea> areas);

    // Areas that the game detects itself.
    void pushArea(const std::string& id, std::optional<Vec3> lookAt, std::optional<Millis> intervalMs);
    void popArea(const std::string& id);
    void popAllAreas();

    void recordArrival(Pose pose);

    /// While `busy` with a reborn or a teleport, every attempt fails.
    void tick(Pose pose, bool busy);

    [[nodiscard]] const SafePoint& point() const { return point_; }
    [[nodiscard]] Millis nextAttemptMs() const { return nextAttemptMs_; }

private:
    void findAreasNear(Vec3 position);
    void leave(const RebornArea& area);
    bool attempt(Pose pose);
    void record(const SafePoint& point);
    void scheduleNext(bool failed);
    void report(const RebornArea& area, bool entered) const;

    const Context& context_;
    std::span<const RebornArea> areas_;
    std::vector<std::reference_wrapper<const RebornArea>> nearby_; ///< so that a step does not test all of a level's
    std::optional<Vec3> nearbyCenter_;
    std::list<RebornArea> pushed_; ///< the latest first; the stack points to them
    AreaStack stack_;
    std::optional<Vec3> lastPosition_;
    SafePoint point_;
    Millis nextAttemptMs_ = neverMs;
};

} // namespace waygate
