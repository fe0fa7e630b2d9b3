#include "editor/ui/context/world_keeper.h"

#include "editor/base/translation.h"

#include <QFileInfo>

namespace waygate {

WorldKeeper::WorldKeeper(Jobs& jobs) : job_(jobs) {
    // An exporter writes a mesh in many pieces.
    settleTimer_.setSingleShot(true);
    settleTimer_.setInterval(300);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settleTimer_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settleTimer_, qOverload<>(&QTimer::start));
    connect(&settleTimer_, &QTimer::timeout, this, [this] {
        if (project_ && worlds_.needsReading(*project_)) {
            update();
        }
    });
    connect(&job_, &BackgroundJob::cancelled, this, [this] {
        if (project_) { // by the user, and not by reset()
            cancelled_ = true;
            update();
        }
    });
}

void WorldKeeper::reset(const std::filesystem::path& folder) {
    project_.reset();
    job_.cancel();
    cancelled_ = false;
    take(ProjectWorlds(folder));
}

void WorldKeeper::follow(std::shared_ptr<const Project> project) {
    project_ = std::move(project);
    update();
}

void WorldKeeper::loadAgain() {
    if (std::exchange(cancelled_, false)) {
        update();
        emit changed();
    }
}

void WorldKeeper::update() {
    if (job_.isRunning()) {
        return; // it looks again when it is done
    }
    if (!worlds_.needsReading(*project_)) {
        cancelled_ = false;
        take(worlds_.updated(*project_));
        return;
    }
    if (cancelled_) {
        // Work that is stopped from the start reads nothing, and lists each file that it lacks as a problem.
        std::stop_source stopped;
        stopped.request_stop();
        take(worlds_.updated(*project_, {.stop = stopped.get_token()}));
        return;
    }
    current_ = false;
    job_.start(
        tr("Loading the levels' geometry"),
        [worlds = worlds_, project = project_](const JobControl& control) { return worlds.updated(*project, control); },
        [this, read = project_](ProjectWorlds worlds) {
            if (read == project_) {
                take(std::move(worlds));
            } else {
                worlds_ = std::move(worlds);
                update();
            }
        });
}

void WorldKeeper::take(ProjectWorlds worlds) {
    worlds_ = std::move(worlds);
    current_ = true;
    // A file that is replaced, or is still missing, shows only as a change of its folder.
    QSet<QString> wanted;
    for (const std::filesystem::path& file : worlds_.files()) {
        wanted << fromPath(file) << fromPath(file.parent_path());
    }
    for (const QString& path : watcher_.files() + watcher_.directories()) {
        if (!wanted.remove(path)) {
            watcher_.removePath(path);
        }
    }
    for (const QString& path : std::as_const(wanted)) {
        if (QFileInfo::exists(path)) {
            watcher_.addPath(path);
        }
    }
    emit changed();
}

} // namespace waygate
