#pragma once

#include "editor/checks/ground/level_ground.h"
#include "runtime/reborn/area_stack.h"
#include "runtime/reborn/safe_point.h"

namespace waygate {

/// A player who runs through a level, and records safe points as the runtime does.
class Runner {
public:
    /// The ground and the stack must outlive it.
    Runner(const LevelGround& ground, Pose arrival, Vec3 position, const AreaStack& areas);

    /// Runs there in a straight line. `areas` is the stack at the end.
    void runTo(Vec3 position, const AreaStack& areas);

    [[nodiscard]] Vec3 position() const { return position_; }
    [[nodiscard]] const SafePoint& safePoint() const { return safePoint_; }
    [[nodiscard]] const AreaStack& areas() const { return *areas_; }

private:
    void attemptToRecord(Vec3 position, Vec3 cameFrom);
    [[nodiscard]] std::optional<Vec3> recordableNear(Vec3 position, Vec3 cameFrom) const;

    const LevelGround* ground_;
    const AreaStack* areas_;
    Vec3 position_;
    SafePoint safePoint_;
    double untilAttemptCm_; ///< the wait, as the distance that is run in it
};

} // namespace waygate
