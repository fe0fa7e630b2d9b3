#pragma once

#include "editor/session/model/report.h"
#include "editor/session/replay/replay.h"
#include "editor/session/replay/timeline.h"
#include "editor/session/trace_file.h"

#include <QString>

namespace waygate {

/// A recording with everything that the views read from it, whether it came from a simulation, a log, a trace or a
/// live game. Making one takes time in proportion to its events, so make a large one in a BackgroundJob.
class EditorSession {
public:
    /// Analyses the recording.
    EditorSession(QString title, Recording recording);
    /// For a caller that has the report already.
    EditorSession(QString title, Recording recording, Report report);
    EditorSession(QString title, Trace trace);

    [[nodiscard]] const QString& title() const { return title_; }
    [[nodiscard]] const Recording& recording() const { return replay_.recording(); }
    [[nodiscard]] const Replay& replay() const { return replay_; }
    [[nodiscard]] const Report& report() const { return report_; }
    [[nodiscard]] const Timeline& timeline() const { return timeline_; }

    /// What a simulation or a trace knows besides the events. Its own `recording` is empty.
    [[nodiscard]] const Trace& setting() const { return setting_; }
    [[nodiscard]] Trace toTrace() const;
    /// The player's id, or else its log's name.
    [[nodiscard]] QString playerName(std::size_t source) const;

    // A growing log or a live game adds to it on the window's thread, then calls EditorContext::sessionGrew().
    std::uint16_t addSource(EventSource source);
    void append(Event event);
    /// As from Analyser::reportSoFar().
    void setReport(Report report);

private:
    QString title_;
    Replay replay_;
    Report report_;
    Timeline timeline_;
    Trace setting_;
};

} // namespace waygate
