#pragma once

#include "editor/ui/context/editor_context.h"
#include "editor/ui/shell/panel.h"
#include "editor/viewport/viewport.h"

class QMenu;
class QToolBar;

namespace waygate {

class MainWindow;

/// How a workspace is laid out until the user moves things. Sizes are shares of the window.
struct Arrangement {
    double leftWidth = 0.19;
    double rightWidth = 0.23;
    double bottomHeight = 0.33;
    bool sidesReachBottom = false; ///< or the bottom panels take the whole width
    QString frontPanel;            ///< the tab to raise; otherwise the first of each place
    QString timelineHint;          ///< what the timeline says while there is no session
};

/// One way of working with the shared viewport, timeline and selection. A subclass takes a `MainWindow&`, and adds
/// its panels, menus, tools and layers in its constructor; they show only while it is active.
class Workspace : public QObject {
    Q_OBJECT
public:
    Workspace(MainWindow& window, QString id, QString title, QString iconName);

    [[nodiscard]] const QString& id() const { return id_; }
    [[nodiscard]] const QString& title() const { return title_; }
    [[nodiscard]] const QString& iconName() const { return iconName_; }
    [[nodiscard]] bool isActive() const { return active_; }

    [[nodiscard]] MainWindow& window() const { return window_; }
    [[nodiscard]] EditorContext& context() const;
    [[nodiscard]] Viewport& viewport() const;
    [[nodiscard]] QToolBar& toolBar() const { return *toolBar_; }
    [[nodiscard]] Arrangement& arrangement() { return arrangement_; }

    void addPanel(const Panel& panel);
    /// A menu of its own, before Help.
    QMenu* addMenu(const QString& title);
    void addActions(MenuPlace place, const QList<QAction*>& actions);
    /// Not owned.
    void addLayer(ViewportLayer* layer);

    /// Whether the viewport shows the session's players, and follows them from level to level. It starts off.
    void setShowsSession(bool shows);
    /// Without it the panels take the viewport's room, and the start page's.
    void setShowsViewport(bool shows);
    [[nodiscard]] bool showsViewport() const { return showsViewport_; }

signals:
    void activated();
    void deactivated();
    void showsViewportChanged();

private:
    friend class MainWindow;
    void setActive(bool active);

    MainWindow& window_;
    QString id_;
    QString title_;
    QString iconName_;
    QToolBar* toolBar_;
    Arrangement arrangement_;
    QList<QMenu*> menus_;
    std::vector<ViewportLayer*> layers_;
    bool active_ = false;
    bool showsSession_ = false;
    bool showsViewport_ = true;
};

} // namespace waygate
