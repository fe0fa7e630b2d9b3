#include "editor/ui/author/author_workspace.h"

#include "editor/base/translation.h"
#include "editor/ui/author/changes/changes_panel.h"
#include "editor/ui/author/editing/selection_edits.h"
#include "editor/ui/author/import/geometry_dialog.h"
#include "editor/ui/author/inspector/inspector_panel.h"
#include "editor/ui/author/network/network_panel.h"
#include "editor/ui/author/node_table/node_table_panel.h"
#include "editor/ui/author/outliner/outliner_commands.h"
#include "editor/ui/author/outliner/outliner_panel.h"
#include "editor/ui/author/problems/problems_panel.h"
#include "editor/ui/author/world_map/world_map.h"
#include "editor/ui/shell/file_opener.h"
#include "editor/ui/shell/main_window.h"
#include "editor/ui/stage/stage.h"
#include "editor/ui/theme/icons.h"

#include <QDockWidget>
#include <QFileDialog>
#include <QMenu>
#include <QTableView>
#include <QToolBar>
#include <QTreeView>

namespace waygate {

AuthorWorkspace::AuthorWorkspace(MainWindow& window)
    : Workspace(window, "author", tr("Author"), "author"), authoring_(context()), mapLayer_(authoring_, viewport()),
      areaLayer_(authoring_, viewport()), landingLayer_(authoring_, viewport()), selectTool_(authoring_, viewport()),
      trial_(authoring_, *this), placeTool_(authoring_, viewport()), ruler_(authoring_, viewport()),
      leaveOutTool_(authoring_, viewport()), commands_(authoring_), tools_(authoring_, placeTool_, mapLayer_) {
    for (QObject* part : std::initializer_list<QObject*>{&authoring_, &mapLayer_, &commands_, &tools_}) {
        part->setParent(this);
    }
    arrangement() = {.leftWidth = 0.182,
                     .rightWidth = 0.22,
                     .bottomHeight = 0.26,
                     .sidesReachBottom = true,
                     .timelineHint = tr("Select a node or a reborn area, and press Try to see its timeline.")};
    authoring_.isShown = [this, &window](const Piece& piece) {
        const LevelLayer& layer = window.stage().levelLayer();
        return layer.shows(piece.key.kind) && (piece.part != Part::Target || layer.shows(LevelPart::Targets)) &&
               !authoring_.marks().has(Mark::Hidden, piece.key);
    };
    connect(&authoring_.marks(), &ObjectMarks::changed, this,
            [this, &window] { window.stage().setHiddenObjects(authoring_.marks().marked(Mark::Hidden)); });
    outlinerActions_ = (new OutlinerCommands(authoring_, window))->actions();
    for (ViewportLayer* layer : std::initializer_list<ViewportLayer*>{
             &mapLayer_, &areaLayer_, &landingLayer_, &selectTool_, &placeTool_, &ruler_, &leaveOutTool_}) {
        addLayer(layer);
    }
    addPanels();
    addMenus();
    tools_.fill(toolBar());

    connect(this, &Workspace::activated, this, [this] { authoring_.setActive(true); });
    connect(this, &Workspace::deactivated, this, [this] {
        selectTool_.cancel();
        placeTool_.end();
        authoring_.setActive(false);
    });
    connect(&context(), &EditorContext::objectRequested, this, &AuthorWorkspace::goToObject);
    connect(&authoring_, &Authoring::frameRequested, &viewport(), &Viewport::frame);
    connect(&authoring_, &Authoring::panelRequested, &window, &MainWindow::showPanel);
    connect(&authoring_, &Authoring::menuRequested, this, [this](QPoint at) { showMenu(at, std::nullopt); });
    connect(&selectTool_, &SelectTool::menuRequested, this, &AuthorWorkspace::showMenu);
    connect(&commands_, &ObjectCommands::unrealPasteRequested, this, [&window] {
        if (auto* paste = window.findChild<QAction*>("pasteFromUnreal")) {
            paste->trigger();
        }
    });
    window.opener().addKind([](const QString& path) { return isMeshFile(path) || isHeightmapFile(path); },
                            [this](const QStringList& paths) { importFiles(paths); });
}

AuthorWorkspace::~AuthorWorkspace() {
    delete worldMap_;
}

void AuthorWorkspace::addPanels() {
    auto* outliner = new OutlinerPanel(authoring_);
    auto* inspector = new InspectorPanel(authoring_);
    auto* problems = new ProblemsPanel(authoring_);
    auto* nodes = new NodeTablePanel(authoring_);
    addPanel({"outlinerPanel", tr("Outliner"), outliner, Place::Left});
    addPanel({"inspectorPanel", tr("Inspector"), inspector, Place::Right});
    addPanel({"problemsPanel", tr("Problems"), problems, Place::Bottom});
    addPanel({"nodesPanel", tr("Nodes"), nodes, Place::Bottom});

    outliner->addTool(commands_.newLevel());
    viewport().addActions(commands_.selectionActions());
    // In a list, Ctrl+A means the rows that the search has left.
    const QList<QAction*> listActions = commands_.selectionActions().first(commands_.selectionActions().size() - 1);
    outliner->tree().addActions(listActions);
    nodes->table().addActions(listActions);
    connect(&commands_, &ObjectCommands::renameRequested, outliner, [this, outliner, inspector] {
        if (!outliner->beginRenaming()) {
            window().showPanel("inspectorPanel");
            inspector->beginRenaming();
        }
    });
    auto* problemsDock = window().findChild<QDockWidget*>("problemsPanel");
    connect(problems, &ProblemsPanel::countChanged, problemsDock, [problemsDock](std::size_t count) {
        problemsDock->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
    });
    connect(window().findChild<QDockWidget*>("nodesPanel"), &QDockWidget::visibilityChanged, nodes,
            &NodeTablePanel::setInSight);

    auto* changes = new ChangesPanel(authoring_);
    auto* network = new NetworkPanel(authoring_);
    addPanel({"changesPanel", tr("Changes"), changes, Place::Bottom});
    addPanel({"networkPanel", tr("Network"), network, Place::Bottom});
    connect(window().findChild<QDockWidget*>("changesPanel"), &QDockWidget::visibilityChanged, &changes->feed(),
            &ReviewFeed::setWanted);
    connect(window().findChild<QDockWidget*>("networkPanel"), &QDockWidget::visibilityChanged, network,
            &NetworkPanel::setInSight);
}

void AuthorWorkspace::addMenus() {
    QAction* import = makeAction(this, "importGeometry", "mesh", tr("Import a &Mesh or Heightmap…"),
                                 Qt::CTRL | Qt::Key_I, [this] { askToImport(); });
    import->setEnabled(false);
    connect(&authoring_, &Authoring::viewChanged, import,
            [this, import] { import->setEnabled(authoring_.isEditing()); });
    addActions(MenuPlace::FileExchange, {import});
    addActions(MenuPlace::Edit, commands_.selectionActions());
    addActions(MenuPlace::View, tools_.mapActions() + QList{addWorldMap()});

    QMenu* add = addMenu(tr("&Add"));
    add->addActions(tools_.placeActions());
    add->addSeparator();
    add->addActions({import, commands_.newLevel(), commands_.newActor()});
    QMenu* tools = addMenu(tr("T&ools"));
    tools->addActions(tools_.gizmoActions() + QList{tools_.snapAction()});
    tools->addSeparator();
    tools->addActions(commands_.nodeActions());
    tools->addSeparator();
    tools->addActions(addPointingTools());
    tools->addSeparator();
    tools->addActions(outlinerActions_);
}

QAction* AuthorWorkspace::addWorldMap() {
    auto* map = new WorldMap(authoring_, viewport());
    worldMap_ = map;
    QAction* action = makeAction(this, "worldMap", "grid", tr("&World Map"), Qt::Key_M);
    action->setCheckable(true);
    action->setEnabled(false);
    connect(action, &QAction::triggered, map, &QWidget::setVisible);
    connect(map, &WorldMap::shownChanged, action, &QAction::setChecked);
    connect(&authoring_, &Authoring::viewChanged, action,
            [this, action] { action->setEnabled(authoring_.isEditing()); });
    return action;
}

QList<QAction*> AuthorWorkspace::addPointingTools() {
    const auto add = [this](PointingTool& tool, PointingTool& other, QAction* action) {
        action->setCheckable(true);
        action->setEnabled(false);
        connect(action, &QAction::triggered, &tool, [this, &tool, &other](bool on) {
            placeTool_.end();
            other.setActive(false);
            worldMap_->hide();
            areaLayer_.mouseLeave();
            tool.setActive(on);
        });
        connect(&tool, &PointingTool::activeChanged, action, [&tool, action] { action->setChecked(tool.isActive()); });
        connect(&authoring_, &Authoring::viewChanged, action,
                [this, action] { action->setEnabled(authoring_.isEditing()); });
        return action;
    };
    return {add(ruler_, leaveOutTool_, makeAction(this, "jumpRuler", "ruler", tr("Measure a &Jump"), Qt::Key_J)),
            add(leaveOutTool_, ruler_, makeAction(this, "leaveOut", "remove", tr("L&eave Out an Object"), Qt::Key_X))};
}

void AuthorWorkspace::showMenu(QPoint globalPosition, std::optional<Vec3> ground) {
    auto* menu = new QMenu(&window());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (ground) {
        QMenu* place = menu->addMenu(themeIcon("add"), tr("Place Here"));
        for (const auto& [action, placing] : tools_.placings()) {
            place->addAction(action->icon(), action->text(), this,
                             [this, what = placing, ground] { placeTool_.placeAt(*what, {*ground}); });
        }
        menu->addAction(themeIcon("paste"), tr("Paste Here"), this, [this, ground] { commands_.paste(ground); });
        menu->addAction(themeIcon("born"), tr("Move the Born Point Here"), this, [this, ground] {
            authoring_.accept(putPoint(authoring_, {{context().levelId()}, Part::Born}, *ground));
        });
        menu->addAction(themeIcon("fall"), tr("Try a Fall from Here"), this,
                        [this, ground] { trial_.tryFallFrom(*ground); });
    } else {
        menu->addAction(commands_.newLevel());
    }
    for (const QList<QAction*>& group : {commands_.nodeActions(), commands_.selectionActions(), outlinerActions_}) {
        menu->addSeparator();
        for (QAction* action : group) {
            if (action->isEnabled()) {
                menu->addAction(action);
            }
        }
    }
    menu->popup(globalPosition);
}

void AuthorWorkspace::goToObject(const std::string& levelId, const std::string& objectId) {
    window().showWorkspace(id());
    for (const ObjectKind kind : kindsInMenuOrder()) {
        if (authoring_.project() != nullptr && objectAt(*authoring_.project(), {levelId, kind, objectId}) != nullptr) {
            authoring_.goTo({{levelId, kind, objectId}});
            return;
        }
    }
    emit context().noticed(tr("The open project has no %1 in %2.").arg(fromUtf8(objectId), fromUtf8(levelId)));
}

void AuthorWorkspace::askToImport() {
    importFiles(QFileDialog::getOpenFileNames(
        &window(), tr("Import a Mesh or Heightmap"), fromPath(authoring_.document()->folder()),
        tr("Meshes and heightmaps (*.glb *.gltf *.obj *.fbx *.png *.r16 *.raw)")));
}

void AuthorWorkspace::importFiles(QStringList paths) {
    if (paths.isEmpty()) {
        return;
    }
    if (authoring_.project() == nullptr) {
        emit context().failed(tr("Geometry is imported into a project. Open one, or make a new one, first."));
        return;
    }
    window().showWorkspace(id());
    trial_.end();
    auto* dialog = new GeometryDialog(authoring_, paths.takeFirst(), &window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(this, &QObject::destroyed, dialog, [dialog] { delete dialog; });
    connect(dialog, &QDialog::accepted, this, [this, paths] { importFiles(paths); }, Qt::QueuedConnection);
    dialog->open();
}

} // namespace waygate
