#pragma once

#include "editor/ui/log_desk/log_desk.h"
#include "editor/ui/logs/log_exports.h"
#include "editor/ui/shell/workspace.h"

namespace waygate {

/// QA's desk: from a pile of client logs to a verdict.
class LogsWorkspace : public Workspace {
    Q_OBJECT
public:
    explicit LogsWorkspace(MainWindow& window);

    [[nodiscard]] LogDesk& desk() { return desk_; }

private:
    QStringList askForFiles();
    void askForFolder();
    void addTools(const QList<QAction*>& opening, QAction* follow);
    void makeRoomForViewport(bool shown);
    void showViewportIfUseful();

    LogDesk desk_;
    LogExports exports_;
    QAction* viewport_;
};

} // namespace waygate
