#pragma once

#include "editor/live/live_server.h"
#include "editor/live/trace_recorder.h"
#include "editor/ui/context/editor_context.h"

namespace waygate {

/// Feeds live games into one session that every view can show, and pushes the project's values back to them.
class LiveLink : public QObject {
    Q_OBJECT
public:
    LiveLink(EditorContext& context, QObject* parent);

    /// The project gives the rules for piped logs. The recording is new once the first game connects.
    Status listen(ListenOptions options);
    /// The recording stays.
    void stop();
    [[nodiscard]] bool isListening() const { return server_.isListening(); }
    [[nodiscard]] std::uint16_t port() const { return port_; }
    [[nodiscard]] const std::vector<LiveGame>& games() const { return games_; }
    [[nodiscard]] bool hasRecording() const { return session_ != nullptr; }
    [[nodiscard]] bool isShown() const { return session_ && context_.session() == session_.get(); }

    /// Whether the views show the live session at its latest moment. The recording goes on either way.
    [[nodiscard]] bool isFollowing() const { return isShown() && context_.playhead().timeMs() >= shownUntilMs_; }
    void setFollowing(bool following);

    [[nodiscard]] bool canPush() const;
    void push();
    /// Also gives the project's values to each game as it connects.
    void setPushesEveryEdit(bool pushes);

signals:
    void changed();
    void refused(const QString& why);

private:
    void take(LiveUpdate& update);
    void showGrowth();
    void record(const LiveUpdate& update, bool first);

    EditorContext& context_;
    LiveServer server_;
    std::uint16_t port_ = 0;
    std::shared_ptr<Session> session_;
    TraceRecorder recorder_;
    bool recorderWorks_ = false;
    bool recordingIsNew_ = false;
    Millis shownUntilMs_ = 0;
    std::vector<LiveGame> games_;
    bool pushesEveryEdit_ = false;
    QTimer growthTimer_;
    QTimer pushTimer_;
};

} // namespace waygate
