#include "editor/live/live_server.h"

#include "editor/base/translation.h"
#include "editor/live/socket_worker.h"

namespace waygate {

Status checkListenOptions(const ListenOptions& options) {
    const QHostAddress address(fromUtf8(options.address));
    if (address.isNull()) {
        return Error{Text("live.bad_address", "\"{address}\" is not a numeric address, such as 127.0.0.1")
                         .with("address", options.address)};
    }
    if (options.port < 0 || options.port > std::numeric_limits<std::uint16_t>::max()) {
        return Error{Text("live.bad_port", "a port is a number from 0 to 65535")};
    }
    if (!address.isLoopback() && options.token.size() < shortestLiveToken) {
        return Error{Text("live.token_needed",
                          "other machines can reach {address}, so it needs a token of at least {count} characters")
                         .with("address", options.address)
                         .with("count", shortestLiveToken)};
    }
    return Done{};
}

LiveServer::~LiveServer() {
    endThread();
}

Result<std::uint16_t> LiveServer::listen(ListenOptions options) {
    stop();
    if (const Status sound = checkListenOptions(options); !sound) {
        return sound.error();
    }
    worker_ = new SocketWorker(std::move(options));
    worker_->moveToThread(&thread_);
    connect(&thread_, &QThread::finished, worker_, &QObject::deleteLater);
    connect(worker_, &SocketWorker::updateQueued, this, &LiveServer::deliver);
    thread_.start();

    Result<std::uint16_t> port = Error{};
    QMetaObject::invokeMethod(worker_, [&] { port = worker_->listen(); }, Qt::BlockingQueuedConnection);
    if (!port) {
        endThread();
    }
    return port;
}

void LiveServer::deliver() {
    if (std::optional<LiveUpdate> update = worker_ ? worker_->takeUpdate() : std::nullopt) {
        emit updated(*update);
    }
}

void LiveServer::stop() {
    if (!worker_) {
        return;
    }
    QMetaObject::invokeMethod(worker_, &SocketWorker::closeAll, Qt::BlockingQueuedConnection);
    std::vector<LiveUpdate> rest;
    while (std::optional<LiveUpdate> update = worker_->takeUpdate()) {
        rest.push_back(std::move(*update));
    }
    endThread();
    for (LiveUpdate& update : rest) {
        emit updated(update);
    }
}

void LiveServer::endThread() {
    worker_ = nullptr;
    thread_.quit();
    thread_.wait();
}

void LiveServer::push(std::shared_ptr<const Project> project, bool alsoToLaterGames) {
    if (worker_) {
        QMetaObject::invokeMethod(worker_, [worker = worker_, project = std::move(project), alsoToLaterGames] {
            worker->push(*project, alsoToLaterGames);
        });
    }
}

void LiveServer::forgetPush() {
    if (worker_) {
        QMetaObject::invokeMethod(worker_, &SocketWorker::forgetPush);
    }
}

} // namespace waygate
