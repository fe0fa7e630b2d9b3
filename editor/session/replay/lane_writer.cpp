#include "editor/session/replay/lane_writer.h"

#include "runtime/config/constants.h"

#include <algorithm>
#include <bit>

namespace waygate {
namespace {

Millis lengthMsIn(const Event& event, Field field) {
    constexpr Millis longestMs = Millis{1} << 40;
    return std::clamp<Millis>(event.integer(field).value_or(0), 0, longestMs);
}

} // namespace

void LaneWriter::open(OpenItem& slot, ItemRow& row, std::uint32_t label, Tone tone) {
    close(slot);
    slot = {&row, row.add({nowMs_, neverMs, eventIndex_, label, tone})};
}

void LaneWriter::close(OpenItem& slot) const {
    if (slot.row) {
        slot.row->close(slot.index, nowMs_);
    }
    slot = {};
}

void LaneWriter::mark(LaneKind kind, std::uint32_t label, Tone tone) {
    lane(kind).marks.add({nowMs_, nowMs_, eventIndex_, label, tone});
}

void LaneWriter::write(const Event& event, std::uint32_t eventIndex) {
    // The line that gives up comes a tick after the window's end, if the record has one.
    constexpr Millis givingUpMs = 2000;
    if (loadDoneWait_.row && event.timeMs > windowEndMs_ + givingUpMs) {
        nowMs_ = windowEndMs_;
        endLoadDone(Tone::Warning, Text("item.unanswered", "no answer"));
    }
    nowMs_ = event.timeMs;
    eventIndex_ = eventIndex;
    for (const auto part : {&LaneWriter::writeTeleport, &LaneWriter::writeGround, &LaneWriter::writeLoadDone,
                            &LaneWriter::writeMessage}) {
        if ((this->*part)(event)) {
            return;
        }
    }
}

bool LaneWriter::writeTeleport(const Event& event) {
    using enum EventKind;
    switch (event.kind) {
    case PhaseChanged:
        close(phase_);
        if (event.word<Phase>(Field::Phase) != Phase::Idle) {
            open(phase_, lane(LaneKind::Phase).spans, store_->word(event.text(Field::Phase)));
        }
        break;
    case TeleportStarted: close(request_); break;
    case TeleportFinished:
        for (OpenItem* slot : {&phase_, &streaming_, &probe_}) {
            close(*slot);
        }
        break;
    case WorldSwitchStarted:
        mark(LaneKind::Phase, store_->label(Text("item.switch", "world switch to {name}"), event.text(Field::Level)));
        break;
    case StallAlarm: mark(LaneKind::Phase, store_->label(Text("item.alarm", "stall alarm")), Tone::Error); break;
    case BlackSkipped:
        mark(LaneKind::Loading, store_->label(Text("item.skipped", "black skipped: Loading is showing")));
        break;
    case LoadingTimedOut:
        mark(LaneKind::Loading, store_->label(Text("item.loading_timeout", "timed out")), Tone::Warning);
        break;
    case SkillStarted: mark(LaneKind::Sequence, store_->label(Text("item.skill", "fly-up skill"))); break;
    case SequenceStarted:
        open(sequence_, lane(LaneKind::Sequence).spans, store_->word(event.text(Field::Sequence)));
        break;
    case SequenceStopped: close(sequence_); break;
    case SequenceTimedOut:
        mark(LaneKind::Sequence, store_->label(Text("item.seq3_timeout", "Seq3 timed out")), Tone::Warning);
        break;
    case TransitionEntered:
        open(transition_, lane(LaneKind::Sequence).backdrop, store_->label(Text("item.transition", "transition level")),
             Tone::Faint);
        break;
    case TransitionLeft: close(transition_); break;
    default: return false;
    }
    return true;
}

bool LaneWriter::writeGround(const Event& event) {
    using enum EventKind;
    switch (event.kind) {
    case StreamingStarted:
        open(streaming_, lane(LaneKind::Streaming).spans, store_->label(Text("item.streaming", "streaming")));
        break;
    case StreamingFinished: close(streaming_); break;
    case PlayerMoved:
        if (event.word<Mover>(Field::Owner) == Mover::Teleport) {
            open(probe_, lane(LaneKind::Probe).spans, store_->label(Text("item.ground_wait", "waiting for ground")));
        }
        break;
    case ProbeCast: {
        const int hits = std::popcount(static_cast<std::uint16_t>(event.integer(Field::Hits).value_or(0)));
        mark(LaneKind::Probe, store_->label(Text("item.rays", "{name} of 9 rays hit"), std::to_string(hits)));
        break;
    }
    case GroundConfirmed:
        close(probe_);
        close(streaming_);
        mark(LaneKind::Probe, store_->label(Text("item.ground", "ground confirmed")), Tone::Good);
        break;
    case ProbeGaveUp:
        close(probe_);
        mark(LaneKind::Probe, store_->label(Text("item.probe_gave_up", "gave up")), Tone::Error);
        break;
    default: return false;
    }
    return true;
}

void LaneWriter::endLoadDone(Tone tone, Text label) {
    if (loadDoneWait_.row) {
        loadDoneWait_.row->restyle(loadDoneWait_.index, tone, store_->label(label));
    }
    close(loadDoneWait_);
}

void LaneWriter::writeLoadDoneSent(const Event& event) {
    const bool retry = event.integer(Field::Attempt).value_or(loadDoneWait_.row ? 2 : 1) > 1;
    loadDoneSends_ = retry ? loadDoneSends_ + 1 : 1;
    endLoadDone(Tone::Warning, Text("item.unanswered", "no answer"));
    Lane& sends = lane(LaneKind::LoadDone);
    const Millis windowMs = lengthMsIn(event, Field::WindowMs);
    if (!retry || windowEndMs_ < nowMs_) {
        windowEndMs_ = nowMs_ + (windowMs > 0 ? windowMs : LoadDoneConstants{}.windowMs);
    }
    if (!retry && windowMs > 0) {
        sends.backdrop.add(
            {nowMs_, nowMs_ + windowMs, eventIndex_, store_->label(Text("item.window", "window")), Tone::Faint});
    }
    open(loadDoneWait_, sends.spans, store_->label(Text("item.awaiting", "waiting for the answer")));
    mark(LaneKind::LoadDone, store_->label(Text("item.send", "send {name}"), std::to_string(loadDoneSends_)));
}

bool LaneWriter::writeLoadDone(const Event& event) {
    switch (event.kind) {
    case EventKind::LoadDoneSent: writeLoadDoneSent(event); return true;
    case EventKind::LoadDoneAnswered:
        endLoadDone(Tone::Good, Text("item.wait_answered", "answered"));
        mark(LaneKind::LoadDone, store_->label(Text("item.answer", "answer")), Tone::Good);
        break;
    case EventKind::LoadDoneGaveUp:
        endLoadDone(Tone::Error, Text("item.never_answered", "never answered"));
        mark(LaneKind::LoadDone, store_->label(Text("item.load_done_gave_up", "gave up")), Tone::Error);
        break;
    case EventKind::LoadDoneCancelled:
        endLoadDone(Tone::Plain, Text("item.wait_cancelled", "cancelled"));
        mark(LaneKind::LoadDone, store_->label(Text("item.cancelled", "cancelled: {name}"), event.text(Field::Cause)));
        break;
    default: return false;
    }
    // The window of a LoadDone that is settled would only cover the next one's.
    ItemRow& windows = lane(LaneKind::LoadDone).backdrop;
    if (!windows.items().empty() && windows.items().back().toMs > nowMs_ && loadDoneSends_ < 2) {
        windows.close(windows.items().size() - 1, nowMs_);
    }
    return true;
}

bool LaneWriter::writeMessage(const Event& event) {
    using enum EventKind;
    const std::string_view name = event.text(Field::Name);
    switch (event.kind) {
    case TeleportRequested:
        open(request_, lane(LaneKind::Network).spans,
             store_->label(Text("item.request_wait", "waiting for the server")));
        mark(LaneKind::Network, store_->label(Text("item.request", "request")));
        break;
    case TeleportAnswered:
        close(request_);
        if (const std::int64_t retcode = event.integer(Field::Retcode).value_or(0); retcode != 0) {
            mark(LaneKind::Network, store_->label(Text("item.refused", "refused: {name}"), std::to_string(retcode)),
                 Tone::Warning);
        } else {
            mark(LaneKind::Network, store_->label(Text("item.accepted", "accepted")), Tone::Good);
        }
        break;
    case RequestAbandoned:
        close(request_);
        mark(LaneKind::Network, store_->label(Text("item.abandoned", "request abandoned")), Tone::Warning);
        break;
    case NoticeIgnored: mark(LaneKind::Network, store_->label(Text("item.stale", "stale notice ignored"))); break;
    case NetworkFailure:
        mark(LaneKind::Network, store_->label(Text("item.disconnect", "connection lost")), Tone::Warning);
        break;
    case MessageLost:
        mark(name.starts_with("load_done") ? LaneKind::LoadDone : LaneKind::Faults,
             store_->label(Text("item.lost", "{name} lost"), name), Tone::Warning);
        break;
    case MessageDelayed:
        mark(LaneKind::Faults, store_->label(Text("item.delayed", "{name} delayed"), name), Tone::Warning);
        break;
    case MessageDuplicated:
        mark(LaneKind::Faults, store_->label(Text("item.doubled", "{name} doubled"), name), Tone::Warning);
        break;
    case HangStarted: {
        const Millis forMs = lengthMsIn(event, Field::DurationMs);
        lane(LaneKind::Faults)
            .spans.add({nowMs_, forMs > 0 ? nowMs_ + forMs : neverMs, eventIndex_,
                        store_->label(Text("item.hang", "{name} hangs"), name), Tone::Warning});
        break;
    }
    default: return false;
    }
    return true;
}

} // namespace waygate
