#pragma once

#include "editor/ui/shell/workspace.h"

#include <QMainWindow>

class QActionGroup;
class QStackedWidget;

namespace waygate {

class DockLayout;
class FailureBanner;
class FileOpener;
class Menus;
class ProjectCommands;
class Stage;
class TimelinePanel;

/// Arranges what the workspaces and panels bring, and does nothing else itself.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] EditorContext& context() { return context_; }
    [[nodiscard]] Viewport& viewport() { return *viewport_; }
    [[nodiscard]] Stage& stage() { return *stage_; }
    [[nodiscard]] TimelinePanel& timeline() { return *timeline_; }
    [[nodiscard]] ProjectCommands& projectCommands() { return *projectCommands_; }
    /// Opens paths from the command line, a drop or the recent list; a workspace tells it which files are its own.
    [[nodiscard]] FileOpener& opener() { return *opener_; }

    template <class Kind>
    Kind& addWorkspace() {
        auto workspace = std::make_unique<Kind>(*this);
        Kind& added = *workspace;
        adopt(std::move(workspace));
        return added;
    }
    /// Null if there is none of that id: "author", "debug" or "logs".
    [[nodiscard]] Workspace* workspace(const QString& id) const;
    [[nodiscard]] Workspace* activeWorkspace() const { return active_; }
    void showWorkspace(const QString& id);

    /// One panel can show in several workspaces. Adding a name again, with no widget, gives it a place in others.
    void addPanel(const Panel& panel, const QStringList& workspaceIds);
    /// Brings it to the front, changing the workspace if need be.
    void showPanel(const QString& name);
    /// With no ids, they show in every workspace. Each call makes a group between separators.
    void addMenuActions(MenuPlace place, const QList<QAction*>& actions, const QStringList& workspaceIds = {});
    QMenu* addMenu(const QString& title);

    /// After everything has been added: restores the remembered layout, and shows the window.
    void start();
    void resetLayout();

    QMenu* createPopupMenu() override;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void adopt(std::unique_ptr<Workspace> workspace);
    void buildCenter();
    void showCenter();

    EditorContext& context_;
    Viewport* viewport_;
    FailureBanner* banner_;
    QStackedWidget* pages_;
    TimelinePanel* timeline_;
    QToolBar* workspaceBar_;
    QActionGroup* workspaceActions_;
    std::unique_ptr<Stage> stage_;
    std::unique_ptr<ProjectCommands> projectCommands_;
    std::unique_ptr<FileOpener> opener_;
    std::unique_ptr<DockLayout> docks_;
    std::unique_ptr<Menus> menus_;
    std::vector<std::unique_ptr<Workspace>> workspaces_;
    Workspace* active_ = nullptr;
};

} // namespace waygate
