#pragma once

#include "editor/ui/author/editing/authoring.h"
#include "editor/ui/author/tools/prompt.h"
#include "editor/ui/shell/workspace.h"

namespace waygate {

/// "Try": plays a teleport or a fall in the Author workspace, and then gives the level back as it was.
class TrialMode : public QObject {
    Q_OBJECT
public:
    TrialMode(Authoring& authoring, Workspace& workspace);

    /// Plays a node's teleport, or a fall in a reborn area.
    void tryObject(const ObjectKey& key);
    void tryFallFrom(Vec3 ground);
    void end();

private:
    void start(const std::function<Result<Scenario>(const Project&, const ProjectWorlds&)>& write,
               const QString& words);
    void play(const Scenario& scenario, const QString& words);

    Authoring& authoring_;
    Workspace& workspace_;
    Prompt prompt_;
    QAction* escape_;
    BackgroundJob job_;
    std::optional<std::string> levelBefore_; ///< present while a trial is shown
};

} // namespace waygate
