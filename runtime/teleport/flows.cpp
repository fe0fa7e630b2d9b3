// The four flows, each in the order in which it happens. Their steps are in flow_steps.cpp.
#include "runtime/teleport/flows.h"

namespace waygate {

TeleportFlow::TeleportFlow(Context& context, Holdings& holdings, LoadDone& loadDone, TeleportNotice notice, Flow flow,
                           bool mayPromote)
    : context_(context), holdings_(holdings), loadDone_(loadDone), notice_(std::move(notice)), flow_(flow),
      mayPromote_(mayPromote),
      distanceM_(distanceCm(context.character.pose().position, notice_.target.position) / 100) {}

Routine TeleportFlow::run() {
    if (!holdings_.lock) {
        holdings_.lock.emplace(context_, Mover::Teleport);
    }
    switch (flow_) {
    case Flow::Fly: return runFly();
    case Flow::Fade: return runFade();
    case Flow::V2: return runV2();
    default: return runSeamless();
    }
}

Routine TeleportFlow::runSeamless() {
    const MaskConstants& masks = context_.constants().masks;
    co_await holdings_.covers.takeOver();
    if (!usesLoadingInsteadOfBlack(ShowType::Fly, masks) && !holdings_.covers.anyUp()) {
        holdings_.covers.setSeamlessMask(true);
    }
    const bool promoted = mayPromote_ && distanceM_ > masks.promoteDistanceM;
    if (promoted) {
        enter(Phase::Covering);
        co_await holdings_.covers.openLoading(distanceM_);
    }
    co_await moveToTarget();
    co_await confirmGround();
    if (!promoted && groundAtOnce_) {
        flow_ = Flow::Light;
    }
    co_await reportReady();
    co_await release();
}

Routine TeleportFlow::runFly() {
    co_await holdings_.covers.takeOver();
    co_await depart();
    enter(Phase::Covering);
    if (usesLoadingInsteadOfBlack(notice_.showInfo.enter.value_or(ShowType::Fly), context_.constants().masks)) {
        co_await holdings_.covers.openLoading();
    } else {
        holdings_.covers.raiseBlack();
    }
    co_await crossBehindSequences();
}

Routine TeleportFlow::runFade() {
    co_await holdings_.covers.takeOver();
    co_await depart();
    enter(Phase::Covering);
    // Before the switch: afterwards there would be only an empty scene to fade out of.
    co_await holdings_.covers.fadeOut();
    co_await moveToTarget();
    co_await confirmGround();
    co_await reportReady();
    enter(Phase::Uncovering);
    co_await holdings_.covers.fadeIn();
    co_await release();
}

Routine TeleportFlow::runV2() {
    holdings_.covers.forceBlack();
    co_await crossBehindSequences();
}

Routine TeleportFlow::crossBehindSequences() {
    co_await playOpeningSequences();
    co_await moveToTarget();
    co_await confirmGround();
    co_await reportReady();
    co_await passSeq3Gate();
    co_await release();
}

} // namespace waygate
