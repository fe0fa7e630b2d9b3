#include "editor/ui/shell/main_window.h"

#include "editor/ui/shell/dock_layout.h"
#include "editor/ui/shell/failure_banner.h"
#include "editor/ui/shell/file_opener.h"
#include "editor/ui/shell/job_status.h"
#include "editor/ui/shell/key_guard.h"
#include "editor/ui/shell/menus.h"
#include "editor/ui/shell/project_commands.h"
#include "editor/ui/shell/start_page.h"
#include "editor/ui/stage/stage.h"
#include "editor/ui/theme/widgets.h"
#include "editor/ui/timeline/timeline_panel.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMenu>
#include <QMimeData>
#include <QRegularExpression>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>

namespace waygate {
namespace {

QStringList localPaths(const QMimeData& mime) {
    QStringList paths;
    for (const QUrl& url : mime.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

/// A Chinese mnemonic is a suffix, as in 文件(&F). Qt drops only its "&" for tool buttons and tool tips.
void keepMnemonicSuffixesToMenus(const QWidget& window) {
    const QRegularExpression suffix(R"(\(&\w\))");
    for (QAction* action : window.findChildren<QAction*>()) {
        if (const QString shown = suffix.match(action->text()).captured().remove('&'); !shown.isEmpty()) {
            action->setToolTip(action->toolTip().remove(shown));
            action->setIconText(action->iconText().remove(shown));
        }
    }
}

} // namespace

MainWindow::MainWindow()
    : context_(*new EditorContext), viewport_(new Viewport), banner_(new FailureBanner(context_)),
      pages_(new QStackedWidget), timeline_(new TimelinePanel(context_)), workspaceBar_(new QToolBar),
      workspaceActions_(new QActionGroup(this)), stage_(std::make_unique<Stage>(context_, *viewport_)),
      projectCommands_(std::make_unique<ProjectCommands>(context_, *this)),
      opener_(std::make_unique<FileOpener>(context_, *projectCommands_)), docks_(std::make_unique<DockLayout>(*this)) {
    setAcceptDrops(true);
    guardFocusedKeys(*this);
    setDockOptions(AllowTabbedDocks | AllowNestedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    workspaceBar_->setObjectName("workspaceBar");
    workspaceBar_->setMovable(false);
    workspaceBar_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    menus_ = std::make_unique<Menus>(*this, *docks_, *workspaceBar_);
    buildCenter();
    docks_->add({"timelinePanel", tr("Timeline"), timeline_}, {});
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(new JobStatus(context_.jobs()));
    connect(&context_, &EditorContext::noticed, this,
            [this](const QString& text) { statusBar()->showMessage(text, 8000); });
    connect(&context_, &EditorContext::workspaceRequested, this, &MainWindow::showWorkspace);
    connect(&context_, &EditorContext::objectRequested, this, [this] { showWorkspace("author"); });
}

MainWindow::~MainWindow() {
    // Panels use their workspace, and everything uses the context.
    context_.disconnect();
    context_.playhead().disconnect();
    context_.jobs().disconnect();
    hide();
    if (active_ != nullptr) {
        std::exchange(active_, nullptr)->setActive(false);
    }
    docks_.reset();
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
    workspaces_.clear();
    menus_.reset();
    stage_.reset();
    context_.setParent(this); // the youngest child is deleted last
}

void MainWindow::buildCenter() {
    pages_->addWidget(new StartPage(*this));
    pages_->addWidget(viewport_);
    setCentralWidget(new QWidget);
    flushColumn(centralWidget(), {banner_, pages_});
    connect(banner_, &FailureBanner::shownOrHidden, this, &MainWindow::showCenter);
    connect(&context_, &EditorContext::documentChanged, this, &MainWindow::showCenter);
    connect(&context_, &EditorContext::sessionChanged, this, &MainWindow::showCenter);
}

void MainWindow::showCenter() {
    const int page = context_.document() != nullptr || context_.showsSession() ? 1 : 0;
    if (page != pages_->currentIndex()) {
        pages_->setCurrentIndex(page);
        pages_->currentWidget()->setFocus();
    }
    const bool shown = active_ == nullptr || active_->showsViewport();
    pages_->setVisible(shown);
    // Hidden, it would give the row of side panels no room to grow, and the splitter below them would move only up.
    centralWidget()->setMaximumWidth(shown || !banner_->isHidden() ? QWIDGETSIZE_MAX : 0);
}

void MainWindow::adopt(std::unique_ptr<Workspace> workspace) {
    const QString id = workspace->id();
    if (!docks_->docksOf(id).contains(docks_->dock("timelinePanel"))) {
        docks_->add({"timelinePanel"}, {id});
    }
    workspace->toolBar().setMovable(false);
    insertToolBar(menus_->cameraBar(), &workspace->toolBar());
    workspace->toolBar().hide();
    const auto key = static_cast<Qt::Key>(Qt::Key_1 + workspaces_.size());
    QAction* action = makeAction(this, id + "Workspace", workspace->iconName(), workspace->title(), Qt::CTRL | key,
                                 [this, id] { showWorkspace(id); });
    action->setCheckable(true);
    workspaceActions_->addAction(action);
    workspaceBar_->addAction(action);
    menus_->addWorkspaceAction(action);
    connect(workspace.get(), &Workspace::showsViewportChanged, this, &MainWindow::showCenter);
    workspaces_.push_back(std::move(workspace));
}

Workspace* MainWindow::workspace(const QString& id) const {
    const auto found = std::ranges::find(workspaces_, id, &Workspace::id);
    return found == workspaces_.end() ? nullptr : found->get();
}

void MainWindow::showWorkspace(const QString& id) {
    Workspace* next = workspace(id);
    if (next == nullptr || next == active_) {
        return;
    }
    if (active_ != nullptr) {
        docks_->save(*active_);
        active_->setActive(false);
    }
    active_ = next;
    findChild<QAction*>(id + "Workspace")->setChecked(true);
    menus_->showFor(id);
    timeline_->setEmptyText(next->arrangement().timelineHint.isEmpty()
                                ? tr("Run a scenario or open a log to see its timeline.")
                                : next->arrangement().timelineHint);
    showCenter();
    docks_->restore(*next);
    viewport_->setFocus(); // hiding panels has left the focus on whatever came next, which would then get Space
    next->setActive(true);
    showCenter();
}

void MainWindow::addPanel(const Panel& panel, const QStringList& workspaceIds) {
    docks_->add(panel, workspaceIds);
}

void MainWindow::showPanel(const QString& name) {
    QDockWidget* dock = docks_->dock(name);
    const auto hasIt = [&](const Workspace* one) {
        return one != nullptr && docks_->docksOf(one->id()).contains(dock);
    };
    for (const std::unique_ptr<Workspace>& other : workspaces_) {
        if (!hasIt(active_) && hasIt(other.get())) {
            showWorkspace(other->id());
        }
    }
    if (hasIt(active_)) {
        dock->show();
        dock->raise();
    }
}

void MainWindow::addMenuActions(MenuPlace place, const QList<QAction*>& actions, const QStringList& workspaceIds) {
    menus_->addActions(place, actions, workspaceIds);
}

QMenu* MainWindow::addMenu(const QString& title) {
    return menus_->addMenu(title);
}

void MainWindow::start() {
    WAYGATE_ASSERT(!workspaces_.empty());
    keepMnemonicSuffixesToMenus(*this);
    const QSettings settings;
    if (!testAttribute(Qt::WA_Resized) && !restoreGeometry(settings.value("geometry").toByteArray())) {
        resize(QSize(1680, 1000).boundedTo(screen()->availableSize()));
    }
    show();
    showWorkspace(workspace(settings.value("workspace").toString()) != nullptr ? settings.value("workspace").toString()
                                                                               : workspaces_.front()->id());
    viewport_->setFocus();
}

void MainWindow::resetLayout() {
    docks_->arrangeByDefault(*active_);
}

QMenu* MainWindow::createPopupMenu() {
    auto* menu = new QMenu(this);
    menus_->listPanels(*menu);
    return menu;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(projectCommands_->mayLeave());
    if (event->isAccepted() && active_ != nullptr) {
        docks_->save(*active_);
        QSettings().setValue("geometry", saveGeometry());
        QSettings().setValue("workspace", active_->id());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localPaths(*event->mimeData()).isEmpty()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    // Later, so that the program that the files came from need not wait for a question here.
    QTimer::singleShot(0, this, [this, paths = localPaths(*event->mimeData())] { opener_->open(paths); });
}

} // namespace waygate
