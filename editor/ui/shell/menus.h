#pragma once

#include "editor/ui/shell/panel.h"

#include <QMap>
#include <QObject>

class QAction;
class QComboBox;
class QMenu;
class QToolBar;

namespace waygate {

class DockLayout;
class MainWindow;

/// The menus and tool bars that every workspace has, with places for the workspaces' own actions.
class Menus : public QObject {
    Q_OBJECT
public:
    Menus(MainWindow& window, DockLayout& docks, QToolBar& workspaceBar);

    void addActions(MenuPlace place, const QList<QAction*>& actions, const QStringList& workspaceIds);
    QMenu* addMenu(const QString& title);
    void addWorkspaceAction(QAction* action);
    void showFor(const QString& workspaceId);
    /// Goes after the workspaces' own bars.
    [[nodiscard]] QToolBar* cameraBar() const { return cameraBar_; }
    void listPanels(QMenu& menu) const;

private:
    struct Anchor {
        QMenu* menu = nullptr;
        QAction* before = nullptr;
    };
    struct Group {
        MenuPlace place;
        QList<QAction*> actions;
        QStringList workspaceIds;
    };

    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addHelpMenu();
    void addLevelChooser(QToolBar& bar);
    void listRecent(QMenu& menu);
    void listLevels();
    void stepFocus(int step);
    void showDocumentState();

    MainWindow& window_;
    DockLayout& docks_;
    QMap<MenuPlace, Anchor> anchors_;
    QList<Group> groups_;
    QAction* save_ = nullptr;
    QAction* close_ = nullptr;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* afterWorkspaces_ = nullptr;
    QMenu* playback_ = nullptr;
    QComboBox* levels_ = nullptr;
    QToolBar* cameraBar_;
};

} // namespace waygate
