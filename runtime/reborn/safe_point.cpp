#include "runtime/reborn/safe_point.h"

#include <utility>

namespace waygate {

void SafePointRecorder::setAreas(std::span<const RebornArea> areas) {
    for (const RebornArea* area : stack_.areas()) {
        report(*area, false);
    }
    areas_ = areas;
    stack_ = {};
    lastPosition_.reset();
}

void SafePointRecorder::recordArrival(Pose pose) {
    record({pose, std::nullopt});
    scheduleNext(false);
}

void SafePointRecorder::tick(Pose pose, bool busy) {
    const RebornArea* const oldTop = stack_.top();
    if (pose.position != std::exchange(lastPosition_, pose.position)) {
        stack_.moveTo(pose.position, areas_, [this](const RebornArea& area, bool entered) { report(area, entered); });
    }
    if (stack_.top() != oldTop || context_.nowMs() >= nextAttemptMs_) {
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
    record({pose, stack_.lookAt()});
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
    nextAttemptMs_ = context_.nowMs() + stack_.intervalMs(context_.constants().reborn, failed);
}

void SafePointRecorder::report(const RebornArea& area, bool entered) const {
    context_.recordDetail(entered ? EventKind::AreaEntered : EventKind::AreaLeft, {{Field::Area, area.id}});
}

} // namespace waygate
