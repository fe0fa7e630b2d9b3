#pragma once

#include "editor/live/live_hub.h"
#include "editor/live/live_server.h"

#include <QElapsedTimer>
#include <QTcpServer>
#include <QTimer>

#include <deque>
#include <mutex>

namespace waygate {

/// Joins a LiveHub to sockets. Only takeUpdate() may be called from another thread.
class SocketWorker : public QObject {
    Q_OBJECT
public:
    explicit SocketWorker(ListenOptions options);
    ~SocketWorker() override;

    Result<std::uint16_t> listen();
    void push(const Project& project, bool alsoToLaterGames);
    void forgetPush() { hub_.forgetPush(); }
    /// Ends every game's record, and queues the last update.
    void closeAll();

    std::optional<LiveUpdate> takeUpdate();

signals:
    void updateQueued();

private:
    void accept();
    void serve();
    void readSome(ConnectionId id);
    void readAll(ConnectionId id);
    void carryOutReplies();
    void forget(ConnectionId id);
    void publish(bool last);
    [[nodiscard]] bool receiverIsBehind();

    ListenOptions options_;
    LiveHub hub_;
    QTcpServer server_{this};
    QTimer timer_{this};
    QElapsedTimer clock_;
    std::map<ConnectionId, QTcpSocket*> sockets_;
    ConnectionId lastConnection_ = 0;
    ConnectionId lastRead_ = 0;
    Millis nextReportMs_ = 0;
    std::vector<LiveGame> publishedGames_;

    std::mutex mutex_;
    std::deque<LiveUpdate> updates_;
};

} // namespace waygate
