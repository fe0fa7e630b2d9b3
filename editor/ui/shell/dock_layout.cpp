#include "editor/ui/shell/dock_layout.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QMainWindow>
#include <QSettings>

namespace waygate {
namespace {

QString layoutKey(const Workspace& workspace) {
    return "layout/" + workspace.id();
}

Qt::DockWidgetArea areaOf(Place place) {
    return place <= Place::LeftBelow    ? Qt::LeftDockWidgetArea
           : place <= Place::RightBelow ? Qt::RightDockWidgetArea
                                        : Qt::BottomDockWidgetArea;
}

} // namespace

void DockLayout::add(const Panel& panel, const QStringList& workspaceIds) {
    WAYGATE_ASSERT(docks_.contains(panel.name) == (panel.widget == nullptr));
    if (panel.widget != nullptr) {
        auto* dock = new QDockWidget(panel.title, &window_);
        dock->setObjectName(panel.name);
        dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
        dock->setWidget(panel.widget);
        dock->setAutoFillBackground(true);
        dock->hide();
        connect(dock, &QDockWidget::visibilityChanged, this, &DockLayout::showTitleBars, Qt::QueuedConnection);
        connect(dock, &QDockWidget::dockLocationChanged, this, &DockLayout::showTitleBars, Qt::QueuedConnection);
        docks_[panel.name] = dock;
    }
    for (const QString& id : workspaceIds) {
        QList<Placement>& placements = placements_[id];
        placements.removeIf([&](const Placement& placement) { return placement.dock == docks_[panel.name]; });
        placements << Placement{docks_[panel.name], panel.place};
    }
}

QList<QDockWidget*> DockLayout::docksOf(const QString& workspaceId) const {
    QList<QDockWidget*> docks;
    for (const Placement& placement : placements_.value(workspaceId)) {
        docks << placement.dock;
    }
    return docks;
}

int DockLayout::versionOf(const QString& workspaceId) const {
    QByteArray names;
    for (const QDockWidget* dock : docksOf(workspaceId)) {
        names += dock->objectName().toUtf8();
    }
    return qChecksum(names);
}

void DockLayout::save(const Workspace& workspace) const {
    QSettings().setValue(layoutKey(workspace), window_.saveState(versionOf(workspace.id())));
}

void DockLayout::removeAllBut(const QList<QDockWidget*>& kept) {
    for (QDockWidget* dock : std::as_const(docks_)) {
        if (!kept.contains(dock)) {
            dock->hide();
            dock->setFloating(false);
            window_.removeDockWidget(dock);
        }
    }
}

void DockLayout::restore(Workspace& workspace) {
    arrangeByDefault(workspace);
    window_.restoreState(QSettings().value(layoutKey(workspace)).toByteArray(), versionOf(workspace.id()));
    // Qt keeps a place for each panel that was ever removed, and restoring brings them back.
    removeAllBut(docksOf(workspace.id()));
    showTitleBars();
}

void DockLayout::arrangeByDefault(Workspace& workspace) {
    removeAllBut({});
    const Arrangement& plan = workspace.arrangement();
    window_.setCorner(Qt::BottomLeftCorner, plan.sidesReachBottom ? Qt::LeftDockWidgetArea : Qt::BottomDockWidgetArea);
    window_.setCorner(Qt::BottomRightCorner,
                      plan.sidesReachBottom ? Qt::RightDockWidgetArea : Qt::BottomDockWidgetArea);
    QMap<Place, QList<QDockWidget*>> groups;
    for (const Placement& placement : placements_.value(workspace.id())) {
        groups[placement.place] << placement.dock;
    }
    for (const auto& [place, docks] : groups.asKeyValueRange()) {
        window_.addDockWidget(areaOf(place), docks.front());
        docks.front()->show();
    }
    QList<QDockWidget*> fronts;
    QList<int> widths;
    QList<int> heights;
    for (const auto& [place, docks] : groups.asKeyValueRange()) {
        fronts << docks.front();
        for (QDockWidget* dock : docks.mid(1)) {
            window_.tabifyDockWidget(docks.front(), dock);
            dock->show();
            if (dock->objectName() == plan.frontPanel) {
                fronts.back() = dock;
            }
        }
        fronts.back()->raise();
        const bool atBottom = place >= Place::Bottom;
        widths << qRound(window_.width() * (atBottom                    ? 0.5
                                            : place <= Place::LeftBelow ? plan.leftWidth
                                                                        : plan.rightWidth));
        // With no viewport between them, the sides alone fill the room above the bottom panels.
        const double sideHeight = workspace.showsViewport() ? 0.3 : 0.88 - plan.bottomHeight;
        heights << qRound(window_.height() * (atBottom ? plan.bottomHeight : sideHeight));
    }
    showTitleBars();
    window_.layout()->activate();
    window_.resizeDocks(fronts, widths, Qt::Horizontal);
    window_.resizeDocks(fronts, heights, Qt::Vertical);
    window_.layout()->activate();
}

void DockLayout::toggleTallBottom(Workspace& workspace) {
    QList<QDockWidget*> bottom = docksOf(workspace.id());
    bottom.removeIf([this](QDockWidget* dock) {
        return dock->isFloating() || dock->visibleRegion().isEmpty() ||
               window_.dockWidgetArea(dock) != Qt::BottomDockWidgetArea;
    });
    if (!bottom.isEmpty()) {
        const bool tall = bottom.front()->height() > window_.height() * 0.55;
        const int heightPx = qRound(window_.height() * (tall ? workspace.arrangement().bottomHeight : 0.72));
        window_.resizeDocks(bottom, QList<int>(bottom.size(), heightPx), Qt::Vertical);
    }
}

void DockLayout::setUnlocked(bool unlocked) {
    unlocked_ = unlocked;
    for (QDockWidget* dock : std::as_const(docks_)) {
        dock->setFeatures(dock->features().setFlag(QDockWidget::DockWidgetFloatable, unlocked || dock->isFloating()));
    }
    showTitleBars();
}

void DockLayout::showTitleBars() {
    for (QDockWidget* dock : std::as_const(docks_)) {
        const QList<QDockWidget*> siblings = window_.tabifiedDockWidgets(dock);
        const bool bare = !unlocked_ && !dock->isFloating() && !std::ranges::all_of(siblings, &QWidget::isHidden);
        QWidget* blank = dock->titleBarWidget();
        if (bare != (blank != nullptr)) {
            auto* bar = bare ? new QWidget : nullptr;
            if (bar != nullptr) {
                (new QHBoxLayout(bar))->setContentsMargins({});
            }
            dock->setTitleBarWidget(bar);
            delete blank;
        }
    }
}

} // namespace waygate
