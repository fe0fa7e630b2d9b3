#pragma once

#include "editor/sim/host/machine.h"

namespace waygate::sim {

/// The transition level. What would crash the engine is recorded as a breach, which fails the run.
class Sequencer : public SequencePort {
public:
    Sequencer(Machine& machine, const CharacterPort& character) : machine_(machine), character_(character) {}

    void loadTransitionLevel(TaskId loaded) override;
    void unloadTransitionLevel() override;
    ObjectHandle acquireSequenceActor() override;
    ObjectHandle acquireSequencePlayer(ObjectHandle actor) override;
    ObjectHandle bindAvatar(ObjectHandle actor, const std::string& avatar) override;
    void release(ObjectHandle object) override;
    void setCameraAspectConstrained(ObjectHandle actor, bool constrained) override;
    void prepare(ObjectHandle player, Sequence sequence, TaskId ready) override;
    void play(ObjectHandle player, Sequence sequence, TaskId started, TaskId finished) override;
    void stop(ObjectHandle player, TaskId stopped) override;

private:
    void touch(ObjectHandle object);
    void breachIf(bool breached, const char* cause);

    Machine& machine_;
    const CharacterPort& character_;
    bool loaded_ = false;
    bool cameraConstrained_ = true;
    std::string boundAvatar_;
    std::vector<ObjectHandle> held_;
    std::uint64_t lastHandle_ = 0;
};

} // namespace waygate::sim
