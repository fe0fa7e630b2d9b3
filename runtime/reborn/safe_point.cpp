#include "runtime/reborn/safe_point.h"

#include <limits>
#include <utility>

namespace waygate {

void SafePointRecorder::setAreas(std::span<const RebornArea> areas) {
    for (const RebornArea* area : std::vector(stack_.areas())) {
        if (std::ranges::none_of(pushed_, [area](const RebornArea& pushed) { return &pushed == area; })) {
            leave(*area);
        }
    }
    areas_ = areas;
    lastPosition_.reset();
    nearbyCenter_.reset();
}

void SafePointRecorder::pushArea(const std::string& id, std::optional<Vec3> lookAt, std::optional<Millis> intervalMs) {
    // No movement leaves an endless box; only a pop does.
    constexpr double endlessCm = std::numeric_limits<double>::max();
    if (intervalMs) {
        intervalMs = std::clamp<Millis>(*intervalMs, 1, neverMs / 2);
    }
    stack_.push(pushed_.emplace_front(RebornArea{id, {{}, {endlessCm, endlessCm, endlessCm}}, lookAt, intervalMs}));
    report(pushed_.front(), true);
    nextAttemptMs_ = context_.nowMs();
}

void SafePointRecorder::popArea(const std::string& id) {
    const auto area = std::ranges::find(pushed_, id, &RebornArea::id);
    if (area == pushed_.end()) {
        return;
    }
    if (stack_.top() == &*area) {
        nextAttemptMs_ = context_.nowMs();
    }
    leave(*area);
    pushed_.erase(area);
}

void SafePointRecorder::popAllAreas() {
    while (!pushed_.empty()) {
        popArea(pushed_.front().id);
    }
}

void SafePointRecorder::findAreasNear(Vec3 position) {
    constexpr double marginCm = 2000;
    const auto isWithin = [position](Vec3 point, double reachCm) {
        return std::max(std::abs(point.x - position.x), std::abs(point.y - position.y)) <= reachCm;
    };
    if (nearbyCenter_ && isWithin(*nearbyCenter_, marginCm)) {
        return;
    }
    nearbyCenter_ = position;
    nearby_.clear();
    for (const RebornArea& area : areas_) {
        if (isWithin(area.box.center, area.box.size.x + area.box.size.y + marginCm)) {
            nearby_.emplace_back(area);
        }
    }
}

void SafePointRecorder::leave(const RebornArea& area) {
    stack_.remove(area);
    report(area, false);
}

void SafePointRecorder::recordArrival(Pose pose) {
    record({pose, std::nullopt});
    scheduleNext(false);
}

void SafePointRecorder::tick(Pose pose, bool busy) {
    const RebornArea* const oldTop = stack_.top();
    if (pose.position != std::exchange(lastPosition_, pose.position)) {
        findAreasNear(pose.position);
        stack_.moveTo(pose.position, nearby_, [this](const RebornArea& area, bool entered) { report(area, entered); });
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
    const ProbeGrid grid = constants.gridAt(pose.position);
    for (const Vec3& start : grid.starts()) {
        if (context_.world.traceDown(start, grid.lengthCm) != GroundHit::Static) {
            return false;
        }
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
