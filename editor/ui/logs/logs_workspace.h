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
    [[nodiscard]] QMenu& menu() const { return *menu_; }

    /// Puts that level in the viewport in place of the log's player, until the user turns to a log again.
    void showLevel(const std::string& levelId);

private:
    QStringList askForFiles();
    void askForFolder();
    void addTools(const QList<QAction*>& opening, QAction* follow);
    void makeRoomForViewport(bool shown);
    void showViewportIfUseful();

    LogDesk desk_;
    LogExports exports_;
    QAction* viewport_;
    QMenu* menu_ = nullptr;
};

} // namespace waygate
