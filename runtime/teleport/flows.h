#pragma once

#include "runtime/character/movement.h"
#include "runtime/masks/teleport_covers.h"
#include "runtime/teleport/entity_buffer.h"
#include "runtime/teleport/landing_cull.h"
#include "runtime/teleport/load_done.h"
#include "runtime/teleport/transition_stage.h"

namespace waygate {

/// What passes, untouched, from a teleport to the one that supersedes it. It is let go in reverse order.
struct Holdings {
    Holdings(Context& context, BlackScreen& black) : entities(context), covers(context, black) {}

    EntityBuffer entities;
    std::optional<PlayerLock> lock;
    TeleportCovers covers;
};

/// One teleport's way from the lock to the unlock.
class TeleportFlow {
public:
    /// With `mayPromote` false, an earlier teleport was still streaming.
    TeleportFlow(Context& context, Holdings& holdings, LoadDone& loadDone, TeleportNotice notice, Flow flow,
                 bool mayPromote);

    /// Ends with the player unlocked and uncovered. `holdings` is not used after that.
    Routine run();
    /// Lets Seq3 play to its end after the teleport, and then clears the stage.
    Routine playOut();
    /// Lets go of the transition level and the hidden props.
    void clearStage();

    [[nodiscard]] const TeleportNotice& notice() const { return notice_; }
    [[nodiscard]] Flow flow() const { return flow_; }
    [[nodiscard]] double distanceM() const { return distanceM_; }
    [[nodiscard]] bool isStreaming() const { return phase_ == Phase::Streaming || phase_ == Phase::Probing; }

private:
    Routine runSeamless();
    Routine runFly();
    Routine runFade();
    Routine runV2();

    Routine depart();
    Routine crossBehindSequences();
    Routine playOpeningSequences();
    Routine moveToTarget();
    Routine confirmGround();
    Routine reportReady();
    Routine passSeq3Gate();
    Routine startSeq3();
    Routine release();
    void enter(Phase phase);

    Context& context_;
    Holdings& holdings_;
    LoadDone& loadDone_;
    TeleportNotice notice_;
    Flow flow_;
    bool mayPromote_;
    double distanceM_;
    Phase phase_ = Phase::Idle;
    bool groundAtOnce_ = false;
    std::optional<TransitionStage> stage_;
    std::optional<LandingCull> cull_;
};

} // namespace waygate
