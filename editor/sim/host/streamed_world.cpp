#include "editor/sim/host/streamed_world.h"

namespace waygate::sim {

void StreamedWorld::enter(const std::string& levelId) {
    level_ = findById(project_.levels, levelId);
    WAYGATE_ASSERT(level_);
    collision_ = worlds_.find(levelId);
    cells_.reset(level_->streaming);
}

void StreamedWorld::leave() {
    machine_.cancel(Machine::Channel::Level);
    level_ = nullptr;
    collision_ = nullptr;
    cells_.reset(std::nullopt);
}

std::optional<RayHit> StreamedWorld::castRay(Vec3 origin, Vec3 unitDirection, double lengthCm) const {
    const bool vertical = unitDirection.x == 0 && unitDirection.y == 0;
    if (!collision_ || (vertical && !cells_.isLoadedAt(origin))) {
        return std::nullopt;
    }
    const std::optional<RayHit> hit = collision_->castRay(origin, unitDirection, lengthCm);
    return hit && (vertical || cells_.isLoadedAt(hit->point)) ? hit : std::nullopt;
}

GroundHit StreamedWorld::traceDown(Vec3 start, double lengthCm) const {
    Trace& trace = traces_[oldestTrace_];
    oldestTrace_ = oldestTrace_ + 1 < traces_.size() ? oldestTrace_ + 1 : 0;
    if (trace.start != start || trace.lengthCm != lengthCm || trace.revision != cells_.revision()) {
        trace = {start, lengthCm, cells_.revision(), groundBelow(start, lengthCm)};
    }
    return trace.hit;
}

GroundHit StreamedWorld::groundBelow(Vec3 start, double lengthCm) const {
    const std::optional<RayHit> hit = castRay(start, straightDown, lengthCm);
    if (!hit) {
        return GroundHit::Nothing;
    }
    // The editor may run a session while the collision of its last edit is still being built.
    const bool movable = hit->geometryIndex < level_->geometry.size() && level_->geometry[hit->geometryIndex].movable;
    return movable ? GroundHit::Movable : GroundHit::Static;
}

void StreamedWorld::switchLevel(const std::string& level, TaskId loaded) {
    leave();
    machine_.after(Machine::Channel::Level, machine_.timings.levelLoadMs, HostTask::Streaming, [this, level, loaded] {
        enter(level);
        machine_.complete(loaded);
    });
}

std::vector<std::string> StreamedWorld::cullablePropsIn(const Box& space) const {
    std::vector<std::string> props;
    if (collision_) {
        for (const std::size_t index : collision_->cullableWithin(space)) {
            if (index < level_->geometry.size()) {
                props.push_back(level_->geometry[index].id);
            }
        }
    }
    return props;
}

} // namespace waygate::sim
