#include "runtime/masks/loading_screen.h"

namespace waygate {

void LoadingScreen::open(std::optional<double> promotedAtM) {
    if (!wanted_) {
        promotedAtM_ = promotedAtM;
    }
    want(true);
}

void LoadingScreen::close() {
    want(false);
}

void LoadingScreen::removeNow() {
    if (showing_ || !settled()) {
        worker_.cancel();
        wanted_ = false;
        context_.screen.removeLoading();
        noteShowing(false);
    }
}

void LoadingScreen::setPercent(int percent) {
    if (showing_ && percent != percent_) {
        percent_ = percent;
        context_.screen.setLoadingPercent(percent);
        context_.recordDetail(EventKind::LoadingProgress, {{Field::Percent, percent}});
    }
}

void LoadingScreen::want(bool up) {
    wanted_ = up;
    if (settled() && wanted_ != showing_) {
        worker_ = work();
    }
}

Routine LoadingScreen::work() {
    while (wanted_ != showing_) {
        const bool opening = wanted_;
        const Millis timeoutMs = context_.constants().masks.taskTimeoutMs;
        const Deadline deadline(context_, opening ? "loading_open" : "loading_close", timeoutMs);
        const PendingTask task(context_.tasks);
        if (opening) {
            context_.screen.openLoading(task.id());
        } else {
            context_.screen.closeLoading(task.id());
        }
        const bool done = co_await context_.untilDone(task, deadline.dueMs());
        if (!done) {
            context_.record(EventKind::LoadingTimedOut,
                            {{Field::Name, opening ? "open" : "close"}, {Field::WaitedMs, timeoutMs}});
            context_.screen.removeLoading();
            wanted_ = wanted_ && !opening;
        }
        noteShowing(opening && done);
    }
}

void LoadingScreen::noteShowing(bool showing) {
    if (showing == std::exchange(showing_, showing)) {
        return;
    }
    if (!showing) {
        context_.record(EventKind::LoadingClosed);
    } else if (promotedAtM_) {
        context_.record(EventKind::LoadingPromoted, {{Field::DistanceM, *promotedAtM_}});
    } else {
        context_.record(EventKind::LoadingOpened);
    }
    percent_ = -1;
    setPercent(0);
}

} // namespace waygate
