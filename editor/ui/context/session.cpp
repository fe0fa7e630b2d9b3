#include "editor/ui/context/session.h"

#include "editor/base/translation.h"
#include "editor/session/judge/analyser.h"

#include <QFileInfo>

namespace waygate {

EditorSession::EditorSession(QString title, Recording recording)
    : title_(std::move(title)), replay_(std::move(recording)), report_(analyse(replay_.recording())),
      timeline_(replay_.recording(), report_) {}

EditorSession::EditorSession(QString title, Recording recording, Report report)
    : title_(std::move(title)), replay_(std::move(recording)), report_(std::move(report)),
      timeline_(replay_.recording(), report_) {}

EditorSession::EditorSession(QString title, Trace trace)
    : EditorSession(std::move(title), std::exchange(trace.recording, {})) {
    setting_ = std::move(trace);
}

Trace EditorSession::toTrace() const {
    Trace trace = setting_;
    trace.recording = recording();
    return trace;
}

QString EditorSession::playerName(std::size_t source) const {
    if (source >= recording().sources.size()) {
        return {};
    }
    const EventSource& named = recording().sources[source];
    return named.player.empty() ? QFileInfo(fromUtf8(named.file)).fileName() : fromUtf8(named.player);
}

std::uint16_t EditorSession::addSource(EventSource source) {
    return replay_.addSource(std::move(source));
}

void EditorSession::append(Event event) {
    timeline_.append(event);
    replay_.append(std::move(event));
}

void EditorSession::setReport(Report report) {
    report_ = std::move(report);
    timeline_.setReport(report_);
}

} // namespace waygate
