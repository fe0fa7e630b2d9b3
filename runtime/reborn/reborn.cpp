#include "runtime/reborn/reborn.h"

#include "runtime/character/movement.h"

namespace waygate {

void Reborn::start(int ruleId, const SafePoint& recorded, Vec3 born) {
    ruleId_ = ruleId;
    answer_.reset();
    destination_.reset();
    routine_ = run(recorded, born);
}

void Reborn::receive(const RebornAnswer& answer) {
    if (answer.serial == 0 || answer.serial == serial_) {
        answer_ = answer;
    }
}

std::unique_ptr<BlackTag> Reborn::interrupt() {
    if (active()) {
        routine_.cancel();
        recordFinish();
    }
    return std::move(black_);
}

Routine Reborn::run(SafePoint recorded, Vec3 born) {
    context_.record(
        EventKind::RebornStarted,
        {{Field::Rule, ruleId_}, {Field::Level, context_.level}, {Field::From, context_.character.pose().position}});
    {
        std::optional<PlayerLock> freeze;
        if (context_.constants().reborn.freezesCharacter) {
            freeze.emplace(context_, Mover::Reborn);
        }
        black_ = std::make_unique<BlackTag>(blackScreen_, Mover::Reborn);
        black_->add();
        co_await askServer();

        destination_ = choose(recorded, born);
        writePosition(context_, Mover::Reborn, destination_->pose);
        context_.character.holdUntilStreamed();
        context_.character.resetCamera();
        context_.recordDetail(EventKind::CameraReset, {{Field::Yaw, destination_->pose.yawDeg}});
    }
    co_await context_.scheduler.sleep(context_.constants().reborn.blackScreenMs);
    black_.reset();
    recordFinish();
}

Routine Reborn::askServer() {
    ++serial_;
    if (!context_.connected) {
        co_return;
    }
    const Millis timeoutMs = context_.constants().reborn.requestTimeoutMs;
    const Deadline deadline(context_, "reborn_request", timeoutMs);
    context_.network.send(RebornRequest{serial_, ruleId_});
    const bool inTime =
        co_await context_.scheduler.until([this] { return answer_ || !context_.connected; }, deadline.dueMs());
    if (!inTime) {
        context_.record(EventKind::RebornTimedOut, {{Field::WaitedMs, timeoutMs}});
    }
}

Reborn::Destination Reborn::choose(const SafePoint& recorded, Vec3 born) const {
    Destination chosen{recorded.pose, RebornSource::Recorded};
    if (rebornLocationOf(*context_.project, ruleId_) == RebornLocation::Server && answer_ && answer_->position) {
        // A server with no point for this player sends zeros, which taken at their word are the world's origin.
        if (*answer_->position == Vec3{}) {
            context_.record(EventKind::RebornZeroPoint);
        } else {
            chosen = {{*answer_->position, answer_->yawDeg.value_or(0)}, RebornSource::Server};
        }
    }
    if (context_.world.traceDown(chosen.pose.position, context_.constants().reborn.safeDepthCm) == GroundHit::Nothing) {
        context_.record(EventKind::RebornOverVoid, {{Field::Position, chosen.pose.position}});
        return {{born, chosen.pose.yawDeg}, RebornSource::Born};
    }
    if (chosen.source == RebornSource::Recorded && recorded.lookAt) {
        chosen.pose.yawDeg = yawTowardsDeg(chosen.pose.position, *recorded.lookAt);
    }
    return chosen;
}

void Reborn::recordFinish() const {
    Event finished = context_.event(EventKind::RebornFinished,
                                    {{Field::Outcome, destination_ ? Outcome::Completed : Outcome::Aborted},
                                     {Field::Rule, ruleId_},
                                     {Field::Level, context_.level}});
    if (destination_) {
        finished.set({Field::Source, destination_->source});
        finished.set({Field::Position, destination_->pose.position});
        finished.set({Field::Yaw, destination_->pose.yawDeg});
    }
    context_.log.record(std::move(finished));
}

} // namespace waygate
