#include "runtime/reborn/safe_point.h"

namespace waygate {

void SafePointRecorder::recordArrival(Pose pose) {
    record({pose, std::nullopt});
    scheduleNext(false);
}

void SafePointRecorder::tick(Pose pose, bool busy) {
    const bool topChanged = areas_.update(pose.position);
    if (topChanged || context_.nowMs() >= nextAttemptMs_) {
        scheduleNext(busy || !attempt(pose));
    }
}

bool SafePointRecorder::attempt(Pose pose) {
    const RebornConstants& constants = context_.constants().reborn;
    if (distanceCm(pose.position, point_.pose.position) < constants.minMoveCm) {
        return true;
    }
    if (context_.cast(constants.gridAt(pose.position), true) != allRaysHit) {
        return false;
    }
    record({pose, areas_.top() ? areas_.top()->lookAt : std::nullopt});
    return true;
}

void SafePointRecorder::record(const SafePoint& point) {
    point_ = point;
    if (context_.log.wantsDetails()) {
        Event recorded = context_.event(EventKind::SafePointRecorded,
                                        {{Field::Position, point.pose.position}, {Field::Yaw, point.pose.yawDeg}});
        if (point.lookAt) {
            recorded.set({Field::LookAt, *point.lookAt});
        }
        context_.log.record(std::move(recorded));
    }
}

void SafePointRecorder::scheduleNext(bool failed) {
    const RebornConstants& constants = context_.constants().reborn;
    const RebornArea* const top = areas_.top();
    const Millis fastMs = top && top->intervalMs ? *top->intervalMs : constants.fastIntervalMs;
    // An area may be slower than the fast speed, but a failure there is still repeated quickly.
    const Millis retryMs = std::min(fastMs, constants.fastIntervalMs);
    const Millis regularMs = top ? fastMs : constants.updateIntervalMs;
    nextAttemptMs_ = context_.nowMs() + (failed ? retryMs : regularMs);
}

} // namespace waygate
