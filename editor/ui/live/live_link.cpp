#include "editor/ui/live/live_link.h"

#include "editor/base/translation.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace waygate {
namespace {

constexpr int shortestRefreshMs = 33;
/// However large the session grows, refreshing its views takes at most this share of the window's time.
constexpr int refreshPausePerCost = 8;
/// A drag makes many edits, and a game needs only the last.
constexpr int editsSettleMs = 200;

} // namespace

LiveLink::LiveLink(EditorContext& context, QObject* parent) : QObject(parent), context_(context) {
    growthTimer_.setSingleShot(true);
    growthTimer_.setInterval(shortestRefreshMs);
    pushTimer_.setSingleShot(true);
    pushTimer_.setInterval(editsSettleMs);
    connect(&growthTimer_, &QTimer::timeout, this, &LiveLink::showGrowth);
    connect(&pushTimer_, &QTimer::timeout, this, &LiveLink::push);
    connect(&server_, &LiveServer::updated, this, &LiveLink::take);
    connect(&context, &EditorContext::documentChanged, this, &LiveLink::changed);
    connect(&context, &EditorContext::projectChanged, this, [this] {
        if (pushesEveryEdit_) {
            pushTimer_.start();
        }
    });
    connect(&context, &EditorContext::sessionChanged, this, [this](SessionChange change) {
        if (change == SessionChange::Replaced && hasRecording()) {
            context_.playhead().setWaitsAtEnd(isShown() && isListening());
            emit changed();
        }
    });
}

Status LiveLink::listen(ListenOptions options) {
    options.rules = context_.project() != nullptr ? context_.project()->logRules : LogRules();
    options.privacy = Privacy::Raw; // exports are redacted as they are written
    const Result<std::uint16_t> port = server_.listen(std::move(options));
    if (port) {
        port_ = *port;
        recordingIsNew_ = true;
        games_.clear();
        setPushesEveryEdit(pushesEveryEdit_);
    }
    emit changed();
    return port ? Status(Done{}) : port.error();
}

void LiveLink::stop() {
    server_.stop();
    if (isShown()) {
        context_.playhead().setWaitsAtEnd(false);
    }
    emit changed();
}

void LiveLink::take(LiveUpdate& update) {
    for (const Message& refusal : update.refusals) {
        emit refused(toQString(refusal));
    }
    if (update.games.empty()) {
        return;
    }
    const bool first = std::exchange(recordingIsNew_, false);
    if (first) {
        session_ = std::make_shared<Session>(tr("Live").toStdString(), Trace());
    }
    record(update, first);
    for (EventSource& source : update.newSources) {
        session_->addSource(std::move(source));
    }
    for (Event& event : update.events) {
        session_->append(std::move(event));
    }
    games_ = std::move(update.games);
    if (update.report) {
        session_->setReport(std::move(*update.report));
    }
    if (first) {
        setFollowing(true);
    }
    // Views hold indices into the report, so they must hear of a new one before they next paint.
    if (update.report) {
        showGrowth();
    } else if (!growthTimer_.isActive()) {
        growthTimer_.start();
    }
}

/// A recording that nobody has saved yet must outlive the window.
void LiveLink::record(const LiveUpdate& update, bool first) {
    constexpr int keptRecordings = 20;
    Status status = Done{};
    if (first) {
        QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/live");
        for (const QString& old :
             folder.entryList({"[0-9]*-[0-9]*-[0-9]*.wgtrace"}, QDir::Files, QDir::Name | QDir::Reversed)
                 .mid(keptRecordings - 1)) {
            folder.remove(old);
        }
        const QString file = folder.filePath(QDateTime::currentDateTime().toString("yyyyMMdd-hhmmss-zzz") + ".wgtrace");
        status = recorder_.open(toPath(file), {}, Privacy::Redacted);
        recorderWorks_ = true;
        emit context_.noticed(tr("Recording to %1").arg(QDir::toNativeSeparators(file)));
    }
    if (status = status && recorderWorks_ ? recorder_.write(update) : status; !status) {
        recorderWorks_ = false;
        emit refused(toQString(status.error()));
    }
}

void LiveLink::showGrowth() {
    QElapsedTimer cost;
    cost.start();
    shownUntilMs_ = session_->replay().endMs();
    if (isShown()) {
        context_.sessionGrew();
    }
    emit changed();
    growthTimer_.stop();
    growthTimer_.setInterval(std::max(shortestRefreshMs, static_cast<int>(cost.elapsed()) * refreshPausePerCost));
}

void LiveLink::setFollowing(bool following) {
    if (!session_) {
        return;
    }
    if (following && !isShown()) {
        emit context_.workspaceRequested("debug");
        context_.setSession(session_);
    }
    if (isShown()) {
        showGrowth();
        context_.playhead().setPlaying(false);
        // A playhead at the very end moves on with it.
        context_.playhead().seek(following ? shownUntilMs_ : std::min(context_.playhead().timeMs(), shownUntilMs_ - 1));
    }
    emit changed();
}

bool LiveLink::canPush() const {
    return context_.project() != nullptr && std::ranges::any_of(games_, [](const LiveGame& game) {
               return !game.pipedLog && game.state != LiveGame::State::Gone;
           });
}

void LiveLink::push() {
    if (context_.project() != nullptr) {
        server_.push(context_.projectSnapshot(), pushesEveryEdit_);
    }
}

void LiveLink::setPushesEveryEdit(bool pushes) {
    pushesEveryEdit_ = pushes;
    if (pushes) {
        push();
    } else {
        server_.forgetPush();
    }
}

} // namespace waygate
