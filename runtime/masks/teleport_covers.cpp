#include "runtime/masks/teleport_covers.h"

namespace waygate {

bool usesLoadingInsteadOfBlack(ShowType enter, const MaskConstants& masks) {
    return enter != ShowType::Fade && !masks.useSystemLoadingForTransition && !masks.disableUiLoadingForTransition;
}

Routine TeleportCovers::takeOver() {
    if (black_.held()) {
        black_.add();
    }
    if (!loading_.settled() && loading_.showing()) {
        // A close cannot be called back, and the next open may be slow, so black takes over as the view goes.
        co_await untilSettled();
        raiseBlack();
    } else if (!loading_.settled()) {
        co_await openLoading();
    }
    if (black_.held()) {
        co_await context_.scheduler.sleepUntil(black_.opaqueAtMs());
    }
}

Routine TeleportCovers::openLoading(std::optional<double> promotedAtM) {
    loading_.open(promotedAtM);
    co_await untilSettled();
    if (loading_.showing()) {
        black_.remove();
        setSeamlessMask(false);
    } else {
        raiseBlack();
    }
}

Routine TeleportCovers::fadeOut() {
    const bool raised = black_.add(context_.constants().masks.fadeMs);
    if (raised) {
        co_await context_.scheduler.sleepUntil(black_.opaqueAtMs());
        setSeamlessMask(false);
    }
}

void TeleportCovers::raiseBlack() {
    if (black_.add()) {
        setSeamlessMask(false);
    }
}

void TeleportCovers::forceBlack() {
    black_.force();
    loading_.removeNow();
    setSeamlessMask(false);
}

void TeleportCovers::setSeamlessMask(bool up) {
    if (up != std::exchange(seamlessMask_, up)) {
        context_.screen.setSeamlessMask(up);
        context_.record(up ? EventKind::SeamlessMaskOpened : EventKind::SeamlessMaskClosed);
    }
}

Routine TeleportCovers::fadeIn() {
    if (black_.held()) {
        black_.beginFadeIn(context_.constants().masks.fadeMs);
        co_await context_.scheduler.sleep(context_.constants().masks.fadeMs);
    }
    beginUncovering();
}

void TeleportCovers::beginUncovering() {
    black_.remove();
    setSeamlessMask(false);
    loading_.close();
}

} // namespace waygate
