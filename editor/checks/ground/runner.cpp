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

void Runner::attemptToRecord(std::optional<Vec3> position, Vec3 cameFrom) {
    const RebornConstants& constants = ground_->constants().reborn;
    const bool hasMoved = !position || distanceCm(*position, safePoint_.pose.position) >= constants.minMoveCm;
    const bool records = position && hasMoved && ground_->canRecordAt(*position);
    if (records) {
        safePoint_ = {{*position, yawTowardsDeg(cameFrom, *position)}, areas_->lookAt()};
    }
    untilAttemptCm_ = distanceRunCm(areas_->intervalMs(constants, hasMoved && !records));
}

void Runner::runTo(Vec3 position, const AreaStack& areas) {
    const Vec3 from = std::exchange(position_, position);
    const double lengthCm = distanceCm(from, position);
    double doneCm = 0;
    while (doneCm + untilAttemptCm_ < lengthCm) {
        doneCm += untilAttemptCm_;
        // The line may pass a little over or under the ground, or through the air of a jump.
        const FreeFall drop =
            ground_->dropFrom(raised(from + (position - from) * (doneCm / lengthCm), characterStepCm));
        const bool stands = !drop.deadly && drop.end.z >= std::min(from.z, position.z) - jumpHeightCm;
        attemptToRecord(stands ? std::optional(drop.end) : std::nullopt, from);
    }
    untilAttemptCm_ -= lengthCm - doneCm;
    if (std::exchange(areas_, &areas)->top() != areas.top()) {
        attemptToRecord(position, from);
    }
}

} // namespace waygate
