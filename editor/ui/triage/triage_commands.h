#pragma once

#include "editor/ui/triage/hot_spot_layer.h"

namespace waygate {

/// Adds triage to a window that has the Author and Logs workspaces: the panel, its menu entries and the hot spots.
class TriageCommands : public QObject {
    Q_OBJECT
public:
    explicit TriageCommands(MainWindow& window);

    [[nodiscard]] TriageDesk& desk() { return desk_; }

private:
    TriageCommands(MainWindow& window, LogsWorkspace& logs);

    QStringList askForFolder();
    QStringList askForFiles();
    void open(const QStringList& paths);
    void compareWith(const QStringList& paths);
    void save();
    void exportPage();
    void write(const QString& file, const std::function<Status()>& work);

    MainWindow& window_;
    TriageDesk desk_;
    HotSpotLayer layer_;
};

} // namespace waygate
