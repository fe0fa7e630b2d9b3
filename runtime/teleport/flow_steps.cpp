#include "runtime/teleport/flows.h"
#include "runtime/teleport/ground_probe.h"
#include "runtime/teleport/stall_alarm.h"

namespace waygate {
namespace {

// Where Loading's bar stands as each stretch begins.
constexpr int transitionPercent = 10;
constexpr int switchingPercent = 25;
constexpr int streamingPercent = 50;
constexpr int probingPercent = 95;

} // namespace

Routine TeleportFlow::depart() {
    // Behind an older teleport's cover, nobody would see the departure.
    if (holdings_.covers.anyUp()) {
        co_return;
    }
    enter(Phase::Leaving);
    if (notice_.showInfo.leave == ShowType::Fade) {
        co_await holdings_.covers.fadeOut();
        co_return;
    }
    const int skillId = context_.constants().sequence.upSkillId;
    const PendingTask skill(context_.tasks);
    context_.record(EventKind::SkillStarted, {{Field::Skill, skillId}});
    context_.character.playSkill(skillId, skill.id());
    co_await waitLoudly(context_, skill, phase_);
}

Routine TeleportFlow::playOpeningSequences() {
    enter(Phase::Transition);
    stage_.emplace(context_);
    co_await stage_->load(phase_);
    holdings_.covers.setLoadingPercent(transitionPercent);
    const Routine alarm = soundStallAlarm(context_, phase_);
    co_await stage_->play(Sequence::Seq1);
    co_await context_.untilDone(stage_->finishing());
    co_await stage_->play(Sequence::Seq2);
}

Routine TeleportFlow::moveToTarget() {
    if (notice_.level != context_.level) {
        enter(Phase::Switching);
        holdings_.covers.setLoadingPercent(switchingPercent);
        const PendingTask loaded(context_.tasks);
        context_.level.clear();
        context_.record(EventKind::WorldSwitchStarted, {{Field::Level, notice_.level}});
        context_.world.switchLevel(notice_.level, loaded.id());
        co_await waitLoudly(context_, loaded, phase_);
        context_.level = notice_.level;
        context_.record(EventKind::LevelEntered, {{Field::Level, notice_.level}});
    }
    writePosition(context_, Mover::Teleport, notice_.target);
}

Routine TeleportFlow::confirmGround() {
    GroundProbe probe(context_, notice_.target.position);
    if (probe.tryOnce()) {
        groundAtOnce_ = probe.passedAtOnce();
        co_return;
    }
    const Millis sinceMs = context_.nowMs();
    const auto noteStreamed = [&] {
        if (phase_ == Phase::Streaming) {
            context_.record(EventKind::StreamingFinished, {{Field::WaitedMs, context_.nowMs() - sinceMs}});
            enter(Phase::Probing);
        }
    };
    enter(Phase::Streaming);
    context_.record(EventKind::StreamingStarted);
    const Routine alarm = soundStallAlarm(context_, phase_);
    do {
        co_await context_.scheduler.sleep(std::max<Millis>(1, context_.constants().groundProbe.intervalMs));
        const double progress = std::clamp(context_.world.streamingProgress(), 0.0, 1.0);
        holdings_.covers.setLoadingPercent(streamingPercent +
                                           static_cast<int>(progress * (probingPercent - streamingPercent)));
        if (progress == 1) {
            noteStreamed();
        }
    } while (!probe.tryOnce());
    noteStreamed();
}

Routine TeleportFlow::reportReady() {
    holdings_.covers.setLoadingPercent(100);
    loadDone_.send(notice_.serverMoveVersion);
    const LoadDoneHold hold = context_.constants().loadDone.hold;
    if (hold == LoadDoneHold::Always || (hold == LoadDoneHold::Party && notice_.members.size() > 1)) {
        enter(Phase::Holding);
        co_await context_.scheduler.until([this] { return !loadDone_.pending(); });
    }
}

Routine TeleportFlow::passSeq3Gate() {
    enter(Phase::AwaitingSeq3);
    cull_.emplace(context_, notice_.target.position);
    const Millis sinceMs = context_.nowMs();
    const auto recordTimeOut = [&](const char* clock) {
        context_.record(EventKind::SequenceTimedOut,
                        {{Field::Name, clock}, {Field::WaitedMs, context_.nowMs() - sinceMs}});
    };
    const Deadline gate(context_, "seq3_gate", context_.constants().sequence.enterWaitTimeoutMs);
    const Deadline backstop(context_, "seq3_backstop", context_.constants().sequence.enterBackstopTimeoutMs);

    Routine attempt = startSeq3();
    const auto attemptEnded = [&attempt] { return !attempt.running(); };
    const bool started = co_await context_.scheduler.until(attemptEnded, std::min(gate.dueMs(), backstop.dueMs()));
    if (started) {
        co_return;
    }
    attempt.cancel();
    bool woundUp = false;
    if (gate.dueMs() <= backstop.dueMs()) {
        recordTimeOut("gate");
        enter(Phase::WindingUp);
        attempt = stage_->stop();
        woundUp = co_await context_.scheduler.until(attemptEnded, backstop.dueMs());
        attempt.cancel();
    }
    if (!woundUp) {
        recordTimeOut("backstop");
    }
    clearStage();
}

Routine TeleportFlow::startSeq3() {
    co_await stage_->prepare(Sequence::Seq3);
    holdings_.covers.beginUncovering();
    co_await stage_->play(Sequence::Seq3);
}

Routine TeleportFlow::release() {
    enter(Phase::Uncovering);
    holdings_.lock.reset();
    holdings_.covers.beginUncovering();
    co_await holdings_.covers.untilSettled();
}

Routine TeleportFlow::playOut() {
    if (stage_) {
        const Millis dueMs = context_.nowMs() + context_.constants().sequence.enterWaitTimeoutMs;
        co_await context_.untilDone(stage_->finishing(), dueMs);
        clearStage();
    }
}

void TeleportFlow::clearStage() {
    cull_.reset();
    stage_.reset();
}

void TeleportFlow::enter(Phase phase) {
    if (phase != std::exchange(phase_, phase)) {
        context_.record(EventKind::PhaseChanged, {{Field::Phase, phase}});
    }
}

} // namespace waygate
