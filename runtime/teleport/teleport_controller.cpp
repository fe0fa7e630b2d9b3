#include "runtime/teleport/teleport_controller.h"

#include "runtime/teleport/flow_choice.h"

namespace waygate {

void TeleportController::receive(const TeleportNotice& notice) {
    const bool ours = notice.player == context_.player;
    const auto [applied, first] = appliedVersions_.try_emplace(notice.player, notice.serverMoveVersion);
    if (!first && notice.serverMoveVersion <= applied->second) {
        if (ours) {
            context_.record(EventKind::NoticeIgnored, {{Field::Version, notice.serverMoveVersion}});
        }
        // A mere copy of the last notice fulfils no further request.
        if (ours && notice.serverMoveVersion < applied->second) {
            requests_.supersede(notice);
        }
        return;
    }
    applied->second = notice.serverMoveVersion;
    if (ours) {
        start(notice);
        return;
    }
    context_.world.moveMirror(notice.player, notice.level, notice.target);
    context_.record(EventKind::MirrorMoved, {{Field::Player, notice.player},
                                             {Field::Level, notice.level},
                                             {Field::Position, notice.target.position},
                                             {Field::Yaw, notice.target.yawDeg}});
}

void TeleportController::receive(const EntityMessage& message) {
    if (active()) {
        holdings_->entities.hold(message);
    } else {
        applyEntityMessage(context_, message);
    }
}

void TeleportController::stopWaitingForServer(const char* cause) {
    requests_.abandonAll(cause);
    loadDone_.cancel(cause);
}

void TeleportController::abort() {
    interrupt(Outcome::Aborted);
    holdings_.reset();
}

void TeleportController::start(const TeleportNotice& notice) {
    const Reason& reason = reasonFor(notice);
    Flow flow = chooseFlow(notice, notice.asksForBlack.value_or(reason.asksForBlack), notice.level != context_.level);
    bool blackFailed = flow == Flow::V2 && !context_.screen.canForceBlack();
    const bool earlierIsStreaming = active() && flow_->isStreaming();

    loadDone_.cancel("superseded");
    interrupt(Outcome::Superseded);
    std::unique_ptr<BlackTag> rebornBlack = neighbours_.makeWay();
    if (blackFailed && (active() || rebornBlack)) {
        // Aborting now would leave the player wherever the interrupted move had got to, perhaps over nothing.
        flow = Flow::Fly;
        blackFailed = false;
    }

    if (!active()) {
        holdings_ = std::make_unique<Holdings>(context_, black_);
    }
    holdings_->entities.openBucket(notice.serverMoveVersion);
    caller_ = requests_.claim(notice);
    flow_.emplace(context_, *holdings_, loadDone_, notice, flow, !earlierIsStreaming);
    recordStart(reason);
    if (blackFailed) {
        abort();
        return;
    }
    if (rebornBlack && rebornBlack->held()) {
        holdings_->covers.raiseBlack();
    }
    rebornBlack.reset();
    routine_ = run();
}

const Reason& TeleportController::reasonFor(const TeleportNotice& notice) const {
    if (const Reason* reason = findReason(*context_.project, notice.reason)) {
        return *reason;
    }
    context_.record(EventKind::ReasonUnknown, {{Field::Reason, notice.reason}});
    static const Reason builtIn = defaultReasons().back();
    const Reason* fallback = findReason(*context_.project, fallbackReasonName);
    return fallback ? *fallback : builtIn;
}

void TeleportController::recordStart(const Reason& reason) const {
    const TeleportNotice& notice = flow_->notice();
    Event started =
        context_.event(EventKind::TeleportStarted, {{Field::Version, notice.serverMoveVersion},
                                                    {Field::Reason, reason.name},
                                                    {Field::Type, reason.type},
                                                    {Field::Flow, flow_->flow()},
                                                    {Field::Leave, notice.showInfo.leave.value_or(ShowType::Fly)},
                                                    {Field::Enter, notice.showInfo.enter.value_or(ShowType::Fly)},
                                                    {Field::Level, notice.level},
                                                    {Field::Position, notice.target.position},
                                                    {Field::Yaw, notice.target.yawDeg},
                                                    {Field::From, context_.character.pose().position}});
    if (notice.level == context_.level) {
        started.set({Field::DistanceM, flow_->distanceM()});
    }
    if (notice.members.size() > 1) {
        started.set({Field::Party, notice.party});
        started.set({Field::Members, joinNames(notice.members)});
    }
    if (notice.teleportId) {
        started.set({Field::TeleportId, *notice.teleportId});
    }
    if (caller_) {
        started.set({Field::Caller, caller_->number()});
    }
    context_.log.record(std::move(started));
}

Routine TeleportController::run() {
    co_await flow_->run();
    finish(Outcome::Completed);
    holdings_.reset();
    neighbours_.arrived(flow_->notice().target);
    co_await flow_->playOut();
}

void TeleportController::interrupt(Outcome outcome) {
    routine_.cancel();
    if (flow_) {
        flow_->clearStage();
    }
    if (active()) {
        finish(outcome);
    }
}

void TeleportController::finish(Outcome outcome) {
    context_.record(
        EventKind::TeleportFinished,
        {{Field::Version, flow_->notice().serverMoveVersion}, {Field::Outcome, outcome}, {Field::Flow, flow_->flow()}});
    if (caller_) {
        caller_->setOutcome(outcome);
        caller_.reset();
    }
}

} // namespace waygate
