#pragma once

#include "runtime/ports/context.h"

namespace waygate {

/// The transition level and its sequences. The engine does not tell holders when a level unloads, so everything
/// taken from the level is a member here, and is let go before the level is.
class TransitionStage {
public:
    explicit TransitionStage(Context& context) : context_(context) {}
    TransitionStage(const TransitionStage&) = delete;
    TransitionStage& operator=(const TransitionStage&) = delete;
    ~TransitionStage();

    /// `phase` is what a stall alarm reports.
    Routine load(const Phase& phase);
    Routine prepare(Sequence sequence);
    /// Ends when the sequence has started.
    Routine play(Sequence sequence);
    Routine stop();

    [[nodiscard]] const PendingTask& finishing() const { return *finishing_; }

private:
    class HeldObject {
    public:
        HeldObject(SequencePort& port, ObjectHandle handle) : port_(port), handle_(handle) {}
        HeldObject(const HeldObject&) = delete;
        HeldObject& operator=(const HeldObject&) = delete;
        ~HeldObject() { port_.release(handle_); }
        [[nodiscard]] ObjectHandle handle() const { return handle_; }

    private:
        SequencePort& port_;
        ObjectHandle handle_;
    };

    void noteStopped();

    Context& context_;
    std::optional<HeldObject> actor_;
    std::optional<HeldObject> player_;
    std::optional<HeldObject> avatarBinding_;
    std::optional<PendingTask> finishing_;
    std::optional<Sequence> playing_;
};

} // namespace waygate
