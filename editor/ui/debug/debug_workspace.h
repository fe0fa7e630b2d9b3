#pragma once

#include "editor/ui/shell/workspace.h"

namespace waygate {

class Driver;
class TraceCommands;

/// Where an engineer runs a scenario on the real runtime and steps through it.
class DebugWorkspace : public Workspace {
    Q_OBJECT
public:
    explicit DebugWorkspace(MainWindow& window);
    ~DebugWorkspace() override;

    [[nodiscard]] Driver& driver() { return *driver_; }
    [[nodiscard]] TraceCommands& traces() { return *traces_; }

private:
    void addRunning(QMenu& menu);
    void addComparing(QMenu& menu);
    void addPlayerChooser();
    void goToFinding(Direction direction);

    std::unique_ptr<Driver> driver_;
    std::unique_ptr<TraceCommands> traces_;
};

} // namespace waygate
