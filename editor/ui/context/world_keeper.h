#pragma once

#include "editor/ui/context/jobs.h"
#include "editor/world/project_worlds.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace waygate {

/// Keeps a project's collision current as the project is edited and as its meshes change on disk.
class WorldKeeper : public QObject {
    Q_OBJECT
public:
    explicit WorldKeeper(Jobs& jobs);

    void reset(const std::filesystem::path& folder);
    void follow(std::shared_ptr<const Project> project);

    [[nodiscard]] const ProjectWorlds& worlds() const { return worlds_; }
    [[nodiscard]] bool isCurrent() const { return current_; }
    /// After the user has cancelled the reading, no file is read until loadAgain().
    [[nodiscard]] bool wasCancelled() const { return cancelled_; }
    void loadAgain();

signals:
    void changed();

private:
    void update();
    void take(ProjectWorlds worlds);

    ProjectWorlds worlds_;
    std::shared_ptr<const Project> project_;
    bool current_ = true;
    bool cancelled_ = false;
    BackgroundJob job_;
    QFileSystemWatcher watcher_;
    QTimer settleTimer_;
};

} // namespace waygate
