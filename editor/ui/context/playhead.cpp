#include "editor/ui/context/playhead.h"

#include "editor/base/translation.h"
#include "editor/ui/context/term_text.h"

namespace waygate {

Playhead::Playhead() {
    timer_.setInterval(16);
    connect(&timer_, &QTimer::timeout, this, &Playhead::advance);
}

void Playhead::attach(const Session* session) {
    session_ = session;
    event_.reset();
    timeMs_ = session_ != nullptr ? std::clamp(timeMs_, edgeMs(Direction::Back), edgeMs(Direction::Forward)) : 0;
    if (session_ == nullptr) {
        setPlaying(false);
    }
}

Millis Playhead::edgeMs(Direction direction) const {
    const Replay& replay = session_->replay();
    return direction == Direction::Back ? replay.startMs() : std::max(replay.startMs(), replay.endMs());
}

PlayerState Playhead::stateOf(std::uint16_t source) const {
    WAYGATE_ASSERT(session_);
    return event_ ? session_->replay().stateAfter(source, *event_) : session_->replay().stateAt(source, timeMs_);
}

void Playhead::moveTo(Millis timeMs, std::optional<std::size_t> event) {
    if (timeMs != timeMs_ || event != event_) {
        timeMs_ = timeMs;
        event_ = event;
        emit moved();
    }
}

void Playhead::seek(Millis timeMs) {
    if (session_ != nullptr) {
        moveTo(std::clamp(timeMs, edgeMs(Direction::Back), edgeMs(Direction::Forward)), std::nullopt);
    }
}

void Playhead::seekToEvent(std::size_t eventIndex) {
    if (session_ != nullptr && eventIndex < session_->recording().events.size()) {
        moveTo(session_->recording().events[eventIndex].timeMs, eventIndex);
    }
}

void Playhead::stepTick(Direction direction) {
    if (session_ == nullptr) {
        return;
    }
    setPlaying(false);
    const Millis tickMs = std::max<Millis>(1, session_->trace().scenario.value_or(Scenario()).tickMs);
    seek(direction == Direction::Forward ? (timeMs_ / tickMs + 1) * tickMs : (timeMs_ - 1) / tickMs * tickMs);
}

std::optional<std::size_t> Playhead::nextEvent(Direction direction, Millis limitMs,
                                               const std::function<bool(EventKind)>& wanted) const {
    const std::vector<Event>& events = session_->recording().events;
    const int step = static_cast<int>(direction);
    const Replay& replay = session_->replay();
    const std::optional<std::size_t> nearest =
        direction == Direction::Forward ? replay.firstEventAfter(timeMs_) : replay.lastEventUpTo(timeMs_);
    if (!event_ && !nearest) {
        return std::nullopt;
    }
    for (auto index = event_ ? static_cast<std::ptrdiff_t>(*event_) + step : static_cast<std::ptrdiff_t>(*nearest);
         index >= 0 && index < std::ssize(events) && (limitMs - events[index].timeMs) * step >= 0; index += step) {
        if (wanted(events[index].kind)) {
            return index;
        }
    }
    return std::nullopt;
}

void Playhead::stepEvent(Direction direction) {
    if (session_ == nullptr) {
        return;
    }
    setPlaying(false);
    const auto isTold = [](EventKind kind) { return specOf(kind).origin != EventOrigin::Detail; };
    if (const auto index = nextEvent(direction, edgeMs(direction), isTold)) {
        seekToEvent(*index);
    }
}

bool Playhead::stopAtBreakpoint(Direction direction, Millis limitMs) {
    const int step = static_cast<int>(direction);
    std::optional<Stop> stop;
    const auto breaks = [this](EventKind kind) { return breakpoints_.events.contains(kind); };
    if (const auto index = breakpoints_.events.empty() ? std::nullopt : nextEvent(direction, limitMs, breaks)) {
        const Event& event = session_->recording().events[*index];
        stop = Stop{event.timeMs, index, fromUtf8(specOf(event.kind).name)};
    }
    for (const Finding& finding : session_->report().findings) {
        if (!finding.atMs || !breakpoints_.findings.contains(finding.code)) {
            continue;
        }
        // A finding stands at the end of its tick, after every event of that time.
        const Millis atMs = *finding.atMs;
        const bool ahead = (atMs - timeMs_) * step > 0 || (atMs == timeMs_ && event_ && step > 0);
        const bool nearer = !stop || (stop->timeMs - atMs) * step > 0 || (stop->timeMs == atMs && step < 0);
        if (ahead && nearer && (limitMs - atMs) * step >= 0) {
            stop = Stop{atMs, std::nullopt, termText(finding.code)};
        }
    }
    if (stop) {
        setPlaying(false);
        moveTo(stop->timeMs, stop->event);
        emit stoppedAtBreakpoint(stop->name);
    }
    return stop.has_value();
}

void Playhead::runToBreakpoint(Direction direction) {
    if (session_ != nullptr && !stopAtBreakpoint(direction, edgeMs(direction))) {
        setPlaying(false);
        seek(edgeMs(direction));
    }
}

void Playhead::setPlaying(bool playing) {
    if (playing == isPlaying() || (playing && session_ == nullptr)) {
        return;
    }
    if (playing) {
        if (timeMs_ >= edgeMs(Direction::Forward) && !waitsAtEnd_) {
            seek(edgeMs(Direction::Back));
        }
        clock_.start();
        timer_.start();
    } else {
        timer_.stop();
    }
    emit playingChanged();
}

void Playhead::advance() {
    // A stall of the window must not skip what the user is watching for.
    owedMs_ += static_cast<double>(std::min<qint64>(clock_.restart(), 250)) * speed_;
    const auto byMs = static_cast<Millis>(owedMs_);
    owedMs_ -= static_cast<double>(byMs);
    const Millis toMs = std::min(timeMs_ + byMs, edgeMs(Direction::Forward));
    if (byMs == 0 || stopAtBreakpoint(Direction::Forward, toMs)) {
        return;
    }
    seek(toMs);
    if (session_ != nullptr && timeMs_ == edgeMs(Direction::Forward) && !waitsAtEnd_) {
        setPlaying(false);
    }
}

void Playhead::setSpeed(double speed) {
    speed_ = speed;
    emit playingChanged();
}

void Playhead::setBreakpoints(Breakpoints breakpoints) {
    breakpoints_ = std::move(breakpoints);
    emit breakpointsChanged();
}

} // namespace waygate
