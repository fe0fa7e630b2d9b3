#pragma once

#include "editor/logs/set/log_follow.h"
#include "editor/session/judge/clock_offsets.h"
#include "editor/ui/context/editor_context.h"

#include <QTimer>

namespace waygate {

/// The open logs, their rules and their clocks. Every change is worked out in the background, and arrives as a new
/// session in the context. The workspace's panels talk to it, and never to each other.
class LogDesk : public QObject {
    Q_OBJECT
public:
    explicit LogDesk(EditorContext& context);

    [[nodiscard]] EditorContext& context() const { return context_; }

    /// Null until logs have been read. Their rules and offsets may be a moment behind.
    [[nodiscard]] std::shared_ptr<const LogSet> logs() const { return reading_.logs; }
    [[nodiscard]] const std::vector<ClockOffset>& estimates() const { return reading_.estimates; }
    [[nodiscard]] bool isBusy() const { return job_.isRunning(); }
    /// Whether the context's session is that of the logs, so that its sources and lines are theirs.
    [[nodiscard]] bool ownsSession() const { return reading_.session && context_.session() == reading_.session.get(); }

    void open(const QStringList& paths);
    /// Opens these beside the present ones.
    void add(const QStringList& paths);
    void close();
    /// Puts the logs back on the timeline, after a scenario has been there.
    void showSession();

    /// The project's, or with no project, those that this user last worked with.
    [[nodiscard]] const LogRules& rules() const { return rules_; }
    Status setRules(const LogRules& rules);
    /// Those that were made with no project open.
    [[nodiscard]] static LogRules looseRules();

    [[nodiscard]] bool hasOwnOffset(std::size_t log) const { return ownOffsetsMs_.contains(log); }
    void setOffset(std::size_t log, Millis offsetMs);
    void useEstimatedOffsets();

    [[nodiscard]] bool isFollowing() const { return followTimer_.isActive(); }
    void setFollowing(bool following);

signals:
    /// The first lines of what is being opened; none if that has failed or was cancelled.
    void previewChanged(const std::vector<std::string>& lines);
    void logsChanged(waygate::SessionChange change);
    void rulesChanged();

    // Requests, which any panel may emit.
    void lineRequested(std::size_t log, std::int64_t line);
    void lineOffered(const QString& text); ///< for the classifier to try
    void lineAssigned(std::size_t log, std::int64_t line, waygate::EventKind kind);
    void panelRequested(const QString& name);

private:
    struct Request;
    struct Reading {
        std::shared_ptr<const LogSet> logs; ///< null if nothing has changed
        SharedSession session;
        std::vector<ClockOffset> estimates;
        LogChange change = LogChange::None;
    };

    static Result<Reading> read(const Request& request, const JobControl& control);
    void start(SessionChange change);
    void take(Result<Reading> reading, SessionChange change);
    void abandonOpening();
    void followProject();
    void selectGravestEpisode();

    EditorContext& context_;
    QStringList paths_;
    QStringList openingPaths_;
    LogRules rules_;
    std::map<std::size_t, Millis> ownOffsetsMs_;
    Reading reading_;
    BackgroundJob job_;
    BackgroundJob previewJob_;
    QTimer followTimer_;
};

} // namespace waygate
