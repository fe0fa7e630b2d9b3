#include "editor/sim/host/sequencer.h"

namespace waygate::sim {
namespace {

constexpr Millis sequenceMs = 1000;

std::optional<HostTask> blockerOf(Sequence sequence) {
    return sequence == Sequence::Seq3 ? std::optional(HostTask::Seq3) : std::nullopt;
}

} // namespace

void Sequencer::loadTransitionLevel(TaskId loaded) {
    loaded_ = true;
    cameraConstrained_ = true;
    machine_.complete(loaded);
}

void Sequencer::unloadTransitionLevel() {
    breachIf(!held_.empty(), "held_at_unload");
    machine_.cancel(Machine::Channel::Sequence);
    held_.clear();
    boundAvatar_.clear();
    loaded_ = false;
}

ObjectHandle Sequencer::acquireSequenceActor() {
    breachIf(!loaded_, "stale_object");
    return held_.emplace_back(ObjectHandle{++lastHandle_});
}

ObjectHandle Sequencer::acquireSequencePlayer(ObjectHandle actor) {
    touch(actor);
    return held_.emplace_back(ObjectHandle{++lastHandle_});
}

ObjectHandle Sequencer::bindAvatar(ObjectHandle actor, const std::string& avatar) {
    boundAvatar_ = avatar;
    return acquireSequencePlayer(actor);
}

void Sequencer::release(ObjectHandle object) {
    touch(object);
    std::erase(held_, object);
}

void Sequencer::setCameraAspectConstrained(ObjectHandle actor, bool constrained) {
    touch(actor);
    cameraConstrained_ = constrained;
}

void Sequencer::prepare(ObjectHandle player, Sequence sequence, TaskId ready) {
    touch(player);
    machine_.after(Machine::Channel::Sequence, 0, blockerOf(sequence), [this, ready] { machine_.complete(ready); });
}

void Sequencer::play(ObjectHandle player, Sequence sequence, TaskId started, TaskId finished) {
    touch(player);
    breachIf(machine_.inWorldTick(), "play_in_tick");
    breachIf(boundAvatar_ != character_.avatar(), "stale_avatar");
    breachIf(cameraConstrained_, "constrained_camera");
    machine_.after(Machine::Channel::Sequence, 0, blockerOf(sequence), [this, sequence, started, finished] {
        machine_.complete(started);
        if (sequence != Sequence::Seq2) {
            machine_.after(Machine::Channel::Sequence, sequenceMs, std::nullopt,
                           [this, finished] { machine_.complete(finished); });
        }
    });
}

void Sequencer::stop(ObjectHandle player, TaskId stopped) {
    touch(player);
    machine_.after(Machine::Channel::Sequence, 0, HostTask::SequenceStop,
                   [this, stopped] { machine_.complete(stopped); });
}

void Sequencer::touch(ObjectHandle object) {
    breachIf(std::ranges::find(held_, object) == held_.end(), "stale_object");
}

void Sequencer::breachIf(bool breached, const char* cause) {
    if (breached) {
        machine_.note(EventKind::EngineBreach, {{Field::Cause, cause}});
    }
}

} // namespace waygate::sim
