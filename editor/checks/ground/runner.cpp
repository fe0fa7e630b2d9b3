#include "editor/checks/ground/runner.h"

#include <utility>

namespace waygate {
namespace {

/// Attempts that are less than a cell apart would tell nothing new.
double distanceRunCm(Millis durationMs) {
    return std::max(static_cast<double>(durationMs) * runCmPerS / 1000, cellCm);
}

} // namespace

Runner::Runner(const LevelGround& ground, Pose arrival, Vec3 position, const AreaStack& areas)
    : ground_(&ground), areas_(&areas), position_(position), safePoint_{arrival, std::nullopt},
      untilAttemptCm_(distanceRunCm(ground.constants().reborn.updateIntervalMs)) {
    if (areas.top()) {
        attemptToRecord(position, position);
    }
}

/// A way through patches is right only to a few metres. It may pass a little over the ground, or along a ledge that a
/// player would keep away from, so the places beside it are tried too.
std::optional<Vec3> Runner::recordableNear(Vec3 position, Vec3 cameFrom) const {
    constexpr double mostDropCm = 200;
    const Vec3 across = cross(position - cameFrom, {0, 0, 1});
    for (const double asideCm : {0, 100, -100, 200, -200}) {
        const Vec3 beside = position + across * (asideCm / std::max(length(across), 1e-9));
        const FreeFall drop = ground_->dropFrom(raised(beside, characterStepCm));
        if (!drop.deadly && position.z - drop.end.z < mostDropCm && ground_->canRecordAt(drop.end)) {
            return drop.end;
        }
    }
    return std::nullopt;
}

void Runner::attemptToRecord(Vec3 position, Vec3 cameFrom) {
    const RebornConstants& constants = ground_->constants().reborn;
    const bool hasMoved = distanceCm(position, safePoint_.pose.position) >= constants.minMoveCm;
    const std::optional<Vec3> place = hasMoved ? recordableNear(position, cameFrom) : std::nullopt;
    if (place) {
        safePoint_ = {{*place, yawTowardsDeg(cameFrom, position)}, areas_->lookAt()};
    }
    untilAttemptCm_ = distanceRunCm(areas_->intervalMs(constants, hasMoved && !place));
}

void Runner::runTo(Vec3 position, const AreaStack& areas) {
    const Vec3 from = std::exchange(position_, position);
    const double lengthCm = distanceCm(from, position);
    double doneCm = 0;
    while (doneCm + untilAttemptCm_ < lengthCm) {
        doneCm += untilAttemptCm_;
        attemptToRecord(from + (position - from) * (doneCm / lengthCm), from);
    }
    untilAttemptCm_ -= lengthCm - doneCm;
    if (std::exchange(areas_, &areas)->top() != areas.top()) {
        attemptToRecord(position, from);
    }
}

} // namespace waygate
