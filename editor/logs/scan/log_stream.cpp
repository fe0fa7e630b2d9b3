#include "editor/logs/scan/log_stream.h"

#include "editor/logs/input/log_limits.h"

namespace waygate {

std::vector<Event> LogStream::feed(std::string_view bytes) {
    constexpr std::size_t tellingBytes = 8;
    if (encoding_) {
        decode(bytes);
    } else if (head_ += bytes; head_.size() >= tellingBytes) {
        const TextForm form = textFormOf(head_);
        encoding_ = form.encoding;
        if (form.encoding != Encoding::Utf8) {
            converter_.emplace(form.encoding);
        }
        decode(std::string_view(std::exchange(head_, {})).substr(form.markBytes));
    }
    return takeWholeLines();
}

std::vector<Event> LogStream::finish() {
    pending_ += std::exchange(head_, {});
    if (!pending_.empty() && !pending_.ends_with('\n')) {
        pending_ += '\n';
    }
    std::vector<Event> events = takeWholeLines();
    if (!std::exchange(ended_, true)) {
        events.push_back({.timeMs = nowMs(), .kind = EventKind::RecordEnded, .line = scan_.tally.lines});
    }
    return events;
}

Encoding LogStream::encoding() const {
    return scan_.tally.encoding(encoding_.value_or(Encoding::Utf8));
}

Millis LogStream::nowMs() const {
    return SteadyTime(time_).next(scan_.tally.last, scan_.tally);
}

void LogStream::decode(std::string_view bytes) {
    pending_ += converter_ ? std::string_view(converter_->convert(bytes)) : bytes;
}

std::vector<Event> LogStream::takeWholeLines() {
    std::vector<std::uint32_t> ends;
    findLineEnds(pending_, ends);
    const std::size_t wholeBytes = ends.empty() ? 0 : ends.back() + 1;
    const LogClock clockBefore = scan_.tally.first.clock;
    continueScan({pending_, ends, {0, wholeBytes}, log_limits::classifiedLineBytes}, matcher_, scan_);
    pending_.erase(0, wholeBytes);
    pending_.resize(std::min(pending_.size(), log_limits::classifiedLineBytes));

    if (scan_.tally.first.clock != clockBefore) {
        time_.next(scan_.tally.first, scan_.tally);
    }
    scan_.streaming.clear();
    std::vector<Event> events;
    for (LogHit& hit : std::exchange(scan_.hits, {})) {
        hit.event.timeMs = time_.next(hit, scan_.tally);
        ended_ = hit.event.kind == EventKind::RecordEnded;
        events.push_back(std::move(hit.event));
    }
    return events;
}

} // namespace waygate
