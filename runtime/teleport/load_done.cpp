#include "runtime/teleport/load_done.h"

namespace waygate {

void LoadDone::send(std::int64_t serverMoveVersion) {
    version_ = serverMoveVersion;
    if (context_.connected) {
        ladder_ = climbLadder(context_.constants().loadDone);
    } else {
        recordCancelled("disconnected");
    }
}

void LoadDone::receive(const LoadDoneAnswer& answer) {
    if (pending() && answer.serverMoveVersion == version_) {
        ladder_.cancel();
        context_.record(EventKind::LoadDoneAnswered, {{Field::Version, version_}});
    }
}

void LoadDone::cancel(const char* cause) {
    if (pending()) {
        ladder_.cancel();
        recordCancelled(cause);
    }
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the project may be replaced while this runs
Routine LoadDone::climbLadder(LoadDoneConstants constants) {
    const Deadline window(context_, "load_done_window", constants.windowMs);
    Millis sendAtMs = context_.nowMs();
    std::int64_t attempt = 0;
    do {
        co_await context_.scheduler.sleepUntil(sendAtMs);
        ++attempt;
        context_.record(EventKind::LoadDoneSent,
                        {{Field::Version, version_}, {Field::Attempt, attempt}, {Field::WindowMs, constants.windowMs}});
        context_.network.send(LoadDoneRequest{version_});
        // A ladder with fewer rungs than attempts repeats its last.
        const std::size_t rung = std::min(static_cast<std::size_t>(attempt), constants.backoffMs.size());
        sendAtMs += rung == 0 ? constants.windowMs : constants.backoffMs[rung - 1];
    } while (attempt < constants.maxAttempts && sendAtMs < window.dueMs());
    co_await context_.scheduler.sleepUntil(window.dueMs());
    context_.record(EventKind::LoadDoneGaveUp, {{Field::Version, version_}, {Field::Attempt, attempt}});
}

void LoadDone::recordCancelled(const char* cause) const {
    context_.record(EventKind::LoadDoneCancelled, {{Field::Version, version_}, {Field::Cause, cause}});
}

} // namespace waygate
