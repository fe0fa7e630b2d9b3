#pragma once

#include "editor/live/live_update.h"
#include "editor/logs/privacy/redactor.h"
#include "runtime/base/result.h"
#include "runtime/config/project.h"
#include "runtime/link/link_protocol.h"

#include <QObject>
#include <QThread>

namespace waygate {

class SocketWorker;

struct ListenOptions {
    std::string address = "127.0.0.1";   ///< numeric. Any but a loopback address needs a token
    std::int64_t port = defaultLinkPort; ///< 0: any that is free
    std::string token;
    LogRules rules; ///< for piped logs
    Privacy privacy = Privacy::Redacted;
};

inline constexpr std::size_t shortestLiveToken = 8;

/// Whether the options are sound. It opens nothing.
Status checkListenOptions(const ListenOptions& options);

/// Takes live games over TCP. Sockets, parsing and analysis run on a thread of its own, which reads no faster than
/// `updated` is handled.
class LiveServer : public QObject {
    Q_OBJECT
public:
    explicit LiveServer(QObject* parent = nullptr) : QObject(parent) {}
    ~LiveServer() override;

    /// Begins a new recording, and gives the port.
    Result<std::uint16_t> listen(ListenOptions options);
    /// Closes every connection. Before it returns, `updated` has given all that had come in, and the last report.
    void stop();
    [[nodiscard]] bool isListening() const { return worker_ != nullptr; }

    /// Sends the constants, ShowInfo and areas to the games that are connected, and if asked to those that come later.
    void push(std::shared_ptr<const Project> project, bool alsoToLaterGames);
    /// Games that come later get nothing after all.
    void forgetPush();

signals:
    /// The one receiver may move things out of it.
    void updated(waygate::LiveUpdate& update);

private:
    void deliver();
    void endThread();

    QThread thread_;
    SocketWorker* worker_ = nullptr; ///< lives on that thread
};

} // namespace waygate
