#include "editor/ui/shell/menus.h"

#include "editor/base/translation.h"
#include "editor/document/document.h"
#include "editor/ui/shell/dock_layout.h"
#include "editor/ui/shell/file_opener.h"
#include "editor/ui/shell/help_dialogs.h"
#include "editor/ui/shell/language_menu.h"
#include "editor/ui/shell/main_window.h"
#include "editor/ui/shell/panel_focus.h"
#include "editor/ui/shell/project_commands.h"
#include "editor/ui/stage/stage.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/widgets.h"
#include "editor/ui/timeline/timeline_panel.h"

#include <QComboBox>
#include <QDir>
#include <QDockWidget>
#include <QMenuBar>
#include <QToolBar>

namespace waygate {
namespace {

QString withoutMnemonics(QString text) {
    return text.replace('&', "&&");
}

} // namespace

Menus::Menus(MainWindow& window, DockLayout& docks, QToolBar& workspaceBar)
    : QObject(&window), window_(window), docks_(docks), cameraBar_(new QToolBar(&window)) {
    addFileMenu();
    addEditMenu();
    addViewMenu();
    playback_ = window.menuBar()->addMenu(tr("&Playback"));
    playback_->addActions(window.timeline().playbackActions());
    addHelpMenu();

    auto* bar = new QToolBar;
    bar->setObjectName("projectBar");
    bar->setMovable(false);
    bar->addSeparator();
    bar->addActions({save_, undo_, redo_});
    bar->addSeparator();
    addLevelChooser(*bar);
    window.addToolBar(&workspaceBar);
    window.addToolBar(bar);
    cameraBar_->setObjectName("cameraBar");
    cameraBar_->setMovable(false);
    auto* spring = new QWidget;
    spring->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    cameraBar_->addWidget(spring);
    cameraBar_->addActions(window.stage().cameraActions());
    window.addToolBar(cameraBar_);

    connect(&window.context(), &EditorContext::documentChanged, this, [this] {
        if (const Document* document = window_.context().document()) {
            connect(document, &Document::stateChanged, this, &Menus::showDocumentState);
        }
        showDocumentState();
    });
    showDocumentState();
}

void Menus::addFileMenu() {
    ProjectCommands* commands = &window_.projectCommands();
    QMenu* menu = window_.menuBar()->addMenu(tr("&File"));
    menu->addAction(makeAction(this, "newProject", "new", tr("&New Project…"), QKeySequence::New,
                               [commands] { commands->askForNew(); }));
    menu->addAction(makeAction(this, "openProject", "open", tr("&Open Project…"), QKeySequence::Open,
                               [commands] { commands->askToOpen(); }));
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });
    anchors_[MenuPlace::FileOpen] = {menu, menu->addSeparator()};
    save_ = makeAction(this, "save", "save", tr("&Save"), QKeySequence::Save, [commands] { commands->save(); });
    menu->addAction(save_);
    anchors_[MenuPlace::FileExchange] = {menu, menu->addSeparator()};
    close_ = makeAction(this, "closeProject", {}, tr("&Close Project"), Qt::CTRL | Qt::Key_W,
                        [commands] { commands->close(); });
    menu->addActions(
        {close_, makeAction(this, "quit", {}, tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { window_.close(); })});
}

void Menus::listRecent(QMenu& menu) {
    menu.clear();
    for (const QString& path : FileOpener::recentPaths()) {
        menu.addAction(withoutMnemonics(QDir::toNativeSeparators(path)), this,
                       [this, path] { window_.opener().open({path}); });
    }
    menu.addSeparator();
    menu.addAction(tr("&Clear This List"), this, [this] { window_.opener().forgetAll(); })
        ->setEnabled(!FileOpener::recentPaths().isEmpty());
}

void Menus::addEditMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Edit"));
    undo_ = makeAction(this, "undo", "undo", tr("&Undo"), QKeySequence::Undo,
                       [this] { window_.context().document()->undo(); });
    redo_ = makeAction(this, "redo", "redo", tr("&Redo"), Qt::CTRL | Qt::Key_Y,
                       [this] { window_.context().document()->redo(); });
    redo_->setShortcuts({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
    menu->addActions({undo_, redo_});
    anchors_[MenuPlace::Edit] = {menu, menu->addSeparator()};
}

void Menus::addViewMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&View"));
    afterWorkspaces_ = menu->addSeparator();
    menu->addActions(window_.stage().cameraActions());
    menu->addMenu(tr("&Show"))->addActions(window_.stage().showActions());
    menu->addAction(window_.stage().loadAgainAction());
    anchors_[MenuPlace::View] = {menu, menu->addSeparator()};
    QMenu* panels = menu->addMenu(tr("&Panels"));
    connect(panels, &QMenu::aboutToShow, this, [this, panels] { listPanels(*panels); });
    menu->addActions(
        {makeAction(this, "nextPanel", {}, tr("&Next Panel"), Qt::CTRL | Qt::Key_Tab, [this] { stepFocus(1); }),
         makeAction(this, "previousPanel", {}, tr("Pre&vious Panel"), Qt::CTRL | Qt::SHIFT | Qt::Key_Tab,
                    [this] { stepFocus(-1); })});
    menu->addAction(makeAction(this, "tallBottom", {}, tr("Tall or Low &Bottom Panels"), Qt::CTRL | Qt::Key_J,
                               [this] { docks_.toggleTallBottom(*window_.activeWorkspace()); }));
    QAction* unlock = makeAction(this, "unlockPanels", {}, tr("&Unlock Panels to Rearrange Them"));
    unlock->setCheckable(true);
    connect(unlock, &QAction::toggled, &docks_, &DockLayout::setUnlocked);
    menu->addActions({unlock, makeAction(this, "resetLayout", "layout", tr("&Reset Layout"), {},
                                         [this] { window_.resetLayout(); })});
    menu->addSeparator();
    menu->addMenu(new LanguageMenu(window_));
}

void Menus::stepFocus(int step) {
    QList<QWidget*> panels{window_.centralWidget()};
    std::ranges::copy(docks_.docksOf(window_.activeWorkspace()->id()), std::back_inserter(panels));
    focusNeighbouringPanel(panels, step);
}

void Menus::listPanels(QMenu& menu) const {
    menu.clear();
    for (QDockWidget* dock : docks_.docksOf(window_.activeWorkspace()->id())) {
        // Choosing one that is behind another tab brings it forward, so that the keyboard reaches every panel.
        const bool inSight = dock->isVisible() && !dock->visibleRegion().isEmpty();
        QAction* action = menu.addAction(dock->windowTitle(), dock, [this, dock, inSight] {
            if (inSight) {
                dock->close();
            } else {
                window_.showPanel(dock->objectName());
                focusPanel(*dock);
            }
        });
        action->setCheckable(true);
        action->setChecked(inSight);
    }
}

void Menus::addHelpMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Help"));
    menu->addAction(
        makeAction(this, "showKeys", "keyboard", tr("&Mouse and Keys"), Qt::Key_F1, [this] { showControls(window_); }));
    QAction* sample = makeAction(this, "openSample", "project", tr("Open the &Sample Project"), {},
                                 [this] { window_.projectCommands().openSample(); });
    sample->setEnabled(!ProjectCommands::sampleFolder().isEmpty());
    menu->addAction(sample);
    anchors_[MenuPlace::Help] = {menu, menu->addSeparator()};
    menu->addAction(makeAction(this, "about", "info", tr("&About Waygate"), {}, [this] { showAbout(window_); }));
}

void Menus::addLevelChooser(QToolBar& bar) {
    levels_ = new QComboBox;
    levels_->setObjectName("levelChooser");
    levels_->setFixedWidth(140);
    levels_->setFocusPolicy(Qt::TabFocus); // or it would keep the viewport's keys after a click
    levels_->setPlaceholderText(tr("No level"));
    bar.addWidget(levels_);
    EditorContext* context = &window_.context();
    connect(levels_, &QComboBox::textActivated, this,
            [context](const QString& id) { context->setLevel(id.toStdString()); });
    for (const auto signal :
         {&EditorContext::projectChanged, &EditorContext::levelChanged, &EditorContext::showsSessionChanged}) {
        connect(context, signal, this, &Menus::listLevels);
    }
    connect(context, &EditorContext::sessionChanged, this, &Menus::listLevels);
    listLevels();
}

void Menus::listLevels() {
    const EditorContext& context = window_.context();
    levels_->clear();
    if (const Project* project = context.project(); project != nullptr && !context.showsSession()) {
        for (const Level& level : project->levels) {
            levels_->addItem(themeIcon("level", colors::muted), fromUtf8(level.id));
        }
    } else if (context.showsSession() && !context.levelId().empty()) {
        levels_->addItem(themeIcon("level", colors::muted), fromUtf8(context.levelId()));
    }
    levels_->setCurrentIndex(levels_->findText(fromUtf8(context.levelId())));
    levels_->setEnabled(levels_->count() > 0 && !context.showsSession());
    levels_->setToolTip(context.showsSession() ? tr("The level that the watched player is in")
                                               : tr("The level in the viewport"));
}

void Menus::showDocumentState() {
    const Document* document = window_.context().document();
    const bool open = document != nullptr;
    save_->setEnabled(open);
    close_->setEnabled(open);
    undo_->setEnabled(open && document->canUndo());
    redo_->setEnabled(open && document->canRedo());
    undo_->setText(undo_->isEnabled() ? tr("&Undo: %1").arg(withoutMnemonics(toQString(document->undoLabel())))
                                      : tr("&Undo"));
    redo_->setText(redo_->isEnabled() ? tr("&Redo: %1").arg(withoutMnemonics(toQString(document->redoLabel())))
                                      : tr("&Redo"));
    window_.setWindowTitle(open ? tr("%1[*] – Waygate").arg(fromUtf8(document->project().name))
                                : QStringLiteral("Waygate[*]"));
    window_.setWindowModified(open && document->isModified());
}

void Menus::addActions(MenuPlace place, const QList<QAction*>& actions, const QStringList& workspaceIds) {
    auto* separator = new QAction(this);
    separator->setSeparator(true);
    groups_ << Group{place, QList<QAction*>{separator} + actions, workspaceIds};
    showFor(window_.activeWorkspace() != nullptr ? window_.activeWorkspace()->id() : QString());
}

QMenu* Menus::addMenu(const QString& title) {
    auto* menu = new QMenu(title, &window_);
    window_.menuBar()->insertMenu(playback_->menuAction(), menu);
    return menu;
}

void Menus::addWorkspaceAction(QAction* action) {
    anchors_[MenuPlace::View].menu->insertAction(afterWorkspaces_, action);
}

void Menus::showFor(const QString& workspaceId) {
    for (const Group& group : std::as_const(groups_)) {
        const Anchor& anchor = anchors_[group.place];
        for (QAction* action : group.actions) {
            anchor.menu->removeAction(action);
        }
    }
    for (const Group& group : std::as_const(groups_)) {
        if (group.workspaceIds.isEmpty() || group.workspaceIds.contains(workspaceId)) {
            anchors_[group.place].menu->insertActions(anchors_[group.place].before, group.actions);
        }
    }
}

} // namespace waygate
