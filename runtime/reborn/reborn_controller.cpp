#include "runtime/reborn/reborn_controller.h"

namespace waygate {

void RebornController::recordArrival(Pose pose) {
    followLevel();
    recorder_.recordArrival(pose);
    teleporting_ = false;
}

void RebornController::forgetLevel() {
    recorder_.setAreas({});
    levelLookedUp_ = false;
    level_ = nullptr;
    insideVolume_ = nullptr;
    last_.reset();
}

void RebornController::pushArea(const std::string& id, std::optional<Vec3> lookAt, std::optional<Millis> intervalMs) {
    followLevel();
    recorder_.pushArea(id, lookAt, intervalMs);
}

void RebornController::tick(bool teleporting) {
    teleporting_ = teleporting;
    followLevel();
    const Sighting now = look();
    recorder_.tick(context_.character.pose(), now.busy);
    if (awaitingGround_ && !now.busy && context_.character.isOnGround()) {
        awaitingGround_ = false;
        context_.record(EventKind::GroundTouched);
    }
    if (!now.busy && now != last_) {
        checkKillVolumes(now.position);
    }
    checkHeight(now.position);
    last_ = now;
}

bool RebornController::trigger(int ruleId) {
    if (holdsLock()) {
        return false;
    }
    followLevel();
    startReborn(ruleId, std::nullopt);
    return true;
}

Millis RebornController::nextWakeMs() const {
    // The timers run after the triggers, so the next tick has to look at what they changed.
    if (look() != last_) {
        return context_.nowMs();
    }
    return std::min(recorder_.nextAttemptMs(), last_->position.z < minZCm() ? nextHeightCheckMs_ : neverMs);
}

void RebornController::passHeightChecksUntil(Millis timeMs) {
    if (timeMs >= nextHeightCheckMs_) {
        const Millis intervalMs = std::max<Millis>(1, context_.constants().reborn.zCheckIntervalMs);
        nextHeightCheckMs_ += ((timeMs - nextHeightCheckMs_) / intervalMs + 1) * intervalMs;
    }
}

double RebornController::minZCm() const {
    return level_ ? minZCmOf(*level_, context_.constants()) : context_.constants().reborn.defaultMinZCm;
}

RebornController::Sighting RebornController::look() const {
    return {context_.character.pose().position, context_.positionWrites, teleporting_ || holdsLock(), active()};
}

void RebornController::followLevel() {
    const bool sameLevel = levelId_ == context_.level;
    if (sameLevel && levelLookedUp_) {
        return;
    }
    if (!sameLevel && !levelId_.empty()) {
        recorder_.popAllAreas();
    }
    forgetLevel();
    levelId_ = context_.level;
    levelLookedUp_ = true;
    level_ = findById(context_.project->levels, levelId_);
    if (level_) {
        recorder_.setAreas(level_->rebornAreas);
    }
}

void RebornController::checkKillVolumes(Vec3 position) {
    const KillVolume* const volume = killVolumeOnWayTo(position);
    const bool rebornIntoIt = active() && (volume == insideVolume_ || (last_ && last_->busy));
    insideVolume_ = volume;
    // A reborn that ends in a kill volume would otherwise start another in every tick.
    if (volume && !rebornIntoIt) {
        startReborn(volume->rule, context_.event(EventKind::RebornKillVolume,
                                                 {{Field::Area, volume->id}, {Field::Rule, volume->rule}}));
    }
}

const KillVolume* RebornController::killVolumeOnWayTo(Vec3 position) const {
    if (!level_) {
        return nullptr;
    }
    // A fast fall can pass through a thin volume between two ticks.
    const bool movedByItself = last_ && last_->positionWrites == context_.positionWrites;
    const double fromZ = movedByItself ? std::max(last_->position.z, position.z) : position.z;
    for (const KillVolume& volume : level_->killVolumes) {
        if (volume.box.contains({position.x, position.y, std::clamp(volume.box.center.z, position.z, fromZ)})) {
            return &volume;
        }
    }
    return nullptr;
}

void RebornController::checkHeight(Vec3 position) {
    if (context_.nowMs() < nextHeightCheckMs_) {
        return;
    }
    passHeightChecksUntil(context_.nowMs());
    // A reborn that began in this tick may already have moved the player.
    const bool stillThere = context_.character.pose().position == position;
    if (!teleporting_ && !holdsLock() && stillThere && position.z < minZCm()) {
        startReborn(
            0, context_.event(EventKind::RebornBelowMinZ, {{Field::CurrentZ, position.z}, {Field::MinZ, minZCm()}}));
    }
}

void RebornController::startReborn(int ruleId, const std::optional<Event>& cause) {
    blink_.abort();
    reborn_.interrupt();
    if (cause) {
        context_.log.record(*cause);
    }
    awaitingGround_ = true;
    const SafePoint& recorded = recorder_.point();
    reborn_.start(ruleId, recorded, level_ ? standingAtBorn(*level_, context_.constants()) : recorded.pose.position);
}

} // namespace waygate
