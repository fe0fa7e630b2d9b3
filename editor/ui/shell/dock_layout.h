#pragma once

#include "editor/ui/shell/workspace.h"

#include <QHash>

class QDockWidget;
class QMainWindow;

namespace waygate {

/// Which panels each workspace has and where they are: by default, or as the user left them.
class DockLayout : public QObject {
    Q_OBJECT
public:
    explicit DockLayout(QMainWindow& window) : window_(window) {}

    void add(const Panel& panel, const QStringList& workspaceIds);
    [[nodiscard]] QDockWidget* dock(const QString& name) const { return docks_.value(name); }
    [[nodiscard]] QList<QDockWidget*> docksOf(const QString& workspaceId) const;

    void save(const Workspace& workspace) const;
    void restore(Workspace& workspace);
    void arrangeByDefault(Workspace& workspace);
    /// A small screen has room for a table or for the viewport, but hardly for both.
    void toggleTallBottom(Workspace& workspace);

    /// A panel among tabs is named by its tab, and has a title bar to drag it by only while unlocked.
    void setUnlocked(bool unlocked);

private:
    struct Placement {
        QDockWidget* dock;
        Place place;
    };

    /// Changes with the set of panels, so that a layout from another version is not used.
    [[nodiscard]] int versionOf(const QString& workspaceId) const;
    void removeAllBut(const QList<QDockWidget*>& kept);
    void showTitleBars();

    QMainWindow& window_;
    QHash<QString, QDockWidget*> docks_;
    QHash<QString, QList<Placement>> placements_; ///< by workspace
    bool unlocked_ = false;
};

} // namespace waygate
