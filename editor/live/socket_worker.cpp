#include "editor/live/socket_worker.h"

#include "editor/base/translation.h"

#include <QNetworkProxy>
#include <QTcpSocket>

namespace waygate {
namespace {

constexpr int serveIntervalMs = 15;
/// What a socket holds here. When it is full, TCP holds the game's bytes back.
constexpr qint64 socketBufferBytes = qint64{1} << 20;
constexpr qint64 bytesPerRead = qint64{32} << 10;
/// A peer that leaves this much of ours unread is not reading at all.
constexpr qint64 mostUnreadBytes = qint64{16} << 20;
/// The receiver handles an update in a few milliseconds.
constexpr std::size_t eventsPerUpdate = 4000;
constexpr std::size_t mostQueuedUpdates = 4;
constexpr Millis shortestReportIntervalMs = 200;
/// A report costs more as the recording grows, so it comes less often.
constexpr Millis reportPausePerCost = 15;

} // namespace

SocketWorker::SocketWorker(ListenOptions options)
    : options_(std::move(options)), hub_(options_.rules, options_.token, live_limits::events, options_.privacy) {
    connect(&server_, &QTcpServer::newConnection, this, &SocketWorker::accept);
    connect(&timer_, &QTimer::timeout, this, &SocketWorker::serve);
}

SocketWorker::~SocketWorker() {
    // Each socket says aboutToClose as it goes, which must find the members still there.
    for (const auto& [id, socket] : std::exchange(sockets_, {})) {
        delete socket;
    }
    // The other thread is done with the queue by now, which the thread sanitizer can tell only from the lock.
    const std::scoped_lock lock(mutex_);
    updates_.clear();
}

Result<std::uint16_t> SocketWorker::listen() {
    server_.setProxy(QNetworkProxy::NoProxy);
    if (!server_.listen(QHostAddress(fromUtf8(options_.address)), static_cast<quint16>(options_.port))) {
        return Error{Text("live.cannot_listen", "cannot listen on {address}, port {port}: {problem}")
                         .with("address", options_.address)
                         .with("port", options_.port)
                         .with("problem", server_.errorString().toStdString())};
    }
    clock_.start();
    return server_.serverPort();
}

void SocketWorker::accept() {
    while (QTcpSocket* socket = server_.nextPendingConnection()) {
        socket->setReadBufferSize(socketBufferBytes);
        socket->setSocketOption(QAbstractSocket::KeepAliveOption, 1);
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        sockets_[++lastConnection_] = socket;
        // A write to a peer that has just left makes Qt close the socket, with its last lines still unread.
        connect(socket, &QIODevice::aboutToClose, this, [this, id = lastConnection_] { readAll(id); });
        hub_.opened(lastConnection_, socket->peerAddress().toString().toStdString(), clock_.elapsed());
        carryOutReplies();
    }
    if (!timer_.isActive()) {
        timer_.start(serveIntervalMs);
    }
}

void SocketWorker::readSome(ConnectionId id) {
    QTcpSocket* socket = sockets_.at(id);
    const QByteArray bytes = socket->bytesAvailable() > 0 ? socket->read(bytesPerRead) : QByteArray();
    if (!bytes.isEmpty()) {
        hub_.received(id, {bytes.constData(), static_cast<std::size_t>(bytes.size())}, clock_.elapsed());
    } else if (socket->state() != QAbstractSocket::ConnectedState) {
        forget(id);
    }
}

void SocketWorker::readAll(ConnectionId id) {
    if (const auto found = sockets_.find(id); found != sockets_.end() && found->second->bytesAvailable() > 0) {
        hub_.received(id, found->second->readAll().toStdString(), clock_.elapsed());
    }
}

/// Reads the sockets in turn, so that a flood from one holds no other up.
void SocketWorker::serve() {
    const auto hasWork = [](const auto& entry) {
        return entry.second->bytesAvailable() > 0 || entry.second->state() != QAbstractSocket::ConnectedState;
    };
    const Millis untilMs = clock_.elapsed() + serveIntervalMs;
    bool busy = false;
    while (!receiverIsBehind() && hub_.records().pendingEvents() < eventsPerUpdate && clock_.elapsed() < untilMs) {
        auto next = std::find_if(sockets_.upper_bound(lastRead_), sockets_.end(), hasWork);
        next = next == sockets_.end() ? std::ranges::find_if(sockets_, hasWork) : next;
        busy = next != sockets_.end();
        if (!busy) {
            break;
        }
        lastRead_ = next->first;
        readSome(lastRead_);
    }
    // A peer is not silent just because nobody is reading it.
    if (!receiverIsBehind()) {
        hub_.tick(clock_.elapsed());
        publish(false);
    }
    carryOutReplies();
    if (sockets_.empty() && !hub_.records().reportIsStale() && !receiverIsBehind()) {
        timer_.stop();
    } else {
        timer_.setInterval(busy ? 0 : serveIntervalMs);
    }
}

void SocketWorker::carryOutReplies() {
    for (const HubReply& reply : hub_.takeReplies()) {
        const auto found = sockets_.find(reply.connection);
        if (found == sockets_.end()) {
            continue;
        }
        QTcpSocket* socket = found->second;
        const bool unread = socket->bytesToWrite() > mostUnreadBytes;
        if (!unread && socket->state() == QAbstractSocket::ConnectedState) {
            socket->write(reply.bytes.data(), static_cast<qint64>(reply.bytes.size()));
        }
        if (reply.close || unread) {
            socket->flush();
            forget(reply.connection);
        }
    }
}

void SocketWorker::forget(ConnectionId id) {
    hub_.closed(id, clock_.elapsed());
    delete sockets_.extract(id).mapped();
}

bool SocketWorker::receiverIsBehind() {
    const std::scoped_lock lock(mutex_);
    return updates_.size() >= mostQueuedUpdates;
}

void SocketWorker::publish(bool last) {
    const GameRecords& records = hub_.records();
    const Millis startMs = clock_.elapsed();
    const bool withReport = last || records.reportIsUrgent() || (records.reportIsStale() && startMs >= nextReportMs_);
    LiveUpdate update = hub_.takeUpdate(withReport);
    if (withReport) {
        nextReportMs_ = clock_.elapsed() +
                        std::max<Millis>(shortestReportIntervalMs, (clock_.elapsed() - startMs) * reportPausePerCost);
    } else if (update.events.empty() && update.refusals.empty() && update.games == publishedGames_) {
        return;
    }
    publishedGames_ = update.games;
    {
        const std::scoped_lock lock(mutex_);
        updates_.push_back(std::move(update));
    }
    emit updateQueued();
}

std::optional<LiveUpdate> SocketWorker::takeUpdate() {
    const std::scoped_lock lock(mutex_);
    if (updates_.empty()) {
        return std::nullopt;
    }
    LiveUpdate update = std::move(updates_.front());
    updates_.pop_front();
    return update;
}

void SocketWorker::push(const Project& project, bool alsoToLaterGames) {
    hub_.push(project, alsoToLaterGames);
    carryOutReplies();
}

void SocketWorker::closeAll() {
    server_.close();
    timer_.stop();
    while (!sockets_.empty()) {
        const ConnectionId id = sockets_.begin()->first;
        readAll(id);
        forget(id);
    }
    publish(true);
}

} // namespace waygate
