#pragma once

#include "editor/logs/privacy/redactor.h"
#include "editor/session/model/report.h"
#include "editor/session/replay/replay.h"
#include "editor/session/replay/timeline.h"
#include "editor/session/trace_file.h"

#include <memory>
#include <mutex>

namespace waygate {

struct LogSet;

/// A recording and its report, from a simulation, logs, a trace or a live game. Every command, view and export reads
/// one of these, and works nothing out again.
class Session {
public:
    /// Analyses the recording.
    Session(std::string title, Trace trace, Privacy privacy = Privacy::Raw);
    Session(std::string title, Trace trace, Report report, Privacy privacy = Privacy::Raw,
            std::shared_ptr<const LogSet> logs = {});

    [[nodiscard]] const std::string& title() const { return title_; }
    /// The recording, and what a simulation or a trace knows besides.
    [[nodiscard]] const Trace& trace() const { return trace_; }
    [[nodiscard]] const Recording& recording() const { return trace_.recording; }
    [[nodiscard]] const Report& report() const { return report_; }
    [[nodiscard]] Privacy privacy() const { return privacy_; }
    /// Null unless it was read from logs.
    [[nodiscard]] const std::shared_ptr<const LogSet>& logs() const { return logs_; }
    /// The player's id, or else the name of the log.
    [[nodiscard]] std::string playerName(std::size_t source) const;

    // Each is made on first use, in time that grows with the events. A window calls prepareViews() in the background.
    [[nodiscard]] const Replay& replay() const;
    [[nodiscard]] const Timeline& timeline() const;
    void prepareViews() const;

    // A live session grows, on the thread that reads it.
    void addSource(EventSource source);
    void append(Event event);
    void setReport(Report report);

private:
    std::string title_;
    Trace trace_;
    Report report_;
    Privacy privacy_;
    std::shared_ptr<const LogSet> logs_;
    mutable std::mutex making_;
    mutable std::optional<Replay> replay_;
    mutable std::optional<Timeline> timeline_;
};

using SharedSession = std::shared_ptr<const Session>;

} // namespace waygate
