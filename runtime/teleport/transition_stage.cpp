#include "runtime/teleport/transition_stage.h"

#include "runtime/teleport/stall_alarm.h"

namespace waygate {

TransitionStage::~TransitionStage() {
    const bool loaded = actor_.has_value();
    noteStopped();
    avatarBinding_.reset();
    player_.reset();
    actor_.reset();
    context_.sequences.unloadTransitionLevel();
    if (loaded) {
        context_.record(EventKind::TransitionLeft);
    }
}

Routine TransitionStage::load(const Phase& phase) {
    SequencePort& port = context_.sequences;
    const PendingTask loaded(context_.tasks);
    port.loadTransitionLevel(loaded.id());
    co_await waitLoudly(context_, loaded, phase);
    actor_.emplace(port, port.acquireSequenceActor());
    player_.emplace(port, port.acquireSequencePlayer(actor_->handle()));
    context_.record(EventKind::TransitionEntered);
}

Routine TransitionStage::prepare(Sequence sequence) {
    const PendingTask ready(context_.tasks);
    context_.sequences.prepare(player_->handle(), sequence, ready.id());
    co_await context_.untilDone(ready);
}

Routine TransitionStage::play(Sequence sequence) {
    // Playing changes the set of actors, which crashes the engine while its tick is walking that set.
    co_await context_.scheduler.nextFrame();

    SequencePort& port = context_.sequences;
    // Read only now: a trial character may have replaced the entity since the teleport began.
    const std::string avatar = context_.character.avatar();
    avatarBinding_.reset();
    avatarBinding_.emplace(port, port.bindAvatar(actor_->handle(), avatar));
    // The constraint would put black bars on a screen of another shape.
    port.setCameraAspectConstrained(actor_->handle(), false);

    const PendingTask started(context_.tasks);
    finishing_.emplace(context_.tasks);
    port.play(player_->handle(), sequence, started.id(), finishing_->id());
    co_await context_.untilDone(started);
    playing_ = sequence;
    context_.record(EventKind::SequenceStarted, {{Field::Sequence, sequence}, {Field::Avatar, avatar}});
}

Routine TransitionStage::stop() {
    const PendingTask stopped(context_.tasks);
    context_.sequences.stop(player_->handle(), stopped.id());
    co_await context_.untilDone(stopped);
    noteStopped();
}

void TransitionStage::noteStopped() {
    if (playing_) {
        context_.record(EventKind::SequenceStopped, {{Field::Sequence, *playing_}});
        playing_.reset();
    }
}

} // namespace waygate
