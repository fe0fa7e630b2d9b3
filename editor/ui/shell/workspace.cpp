#include "editor/ui/shell/workspace.h"

#include "editor/ui/shell/main_window.h"

#include <QMenu>
#include <QToolBar>

namespace waygate {

Workspace::Workspace(MainWindow& window, QString id, QString title, QString iconName)
    : QObject(&window), window_(window), id_(std::move(id)), title_(std::move(title)), iconName_(std::move(iconName)),
      toolBar_(new QToolBar(title_, &window)) {
    toolBar_->setObjectName(id_ + "Tools");
    toolBar_->hide();
}

EditorContext& Workspace::context() const {
    return window_.context();
}

Viewport& Workspace::viewport() const {
    return window_.viewport();
}

void Workspace::addPanel(const Panel& panel) {
    window_.addPanel(panel, {id_});
}

QMenu* Workspace::addMenu(const QString& title) {
    menus_ << window_.addMenu(title);
    menus_.back()->menuAction()->setVisible(active_);
    return menus_.back();
}

void Workspace::addActions(MenuPlace place, const QList<QAction*>& actions) {
    window_.addMenuActions(place, actions, {id_});
}

void Workspace::addLayer(ViewportLayer* layer) {
    layers_.push_back(layer);
    if (active_) {
        viewport().addLayer(layer);
    }
}

void Workspace::setShowsSession(bool shows) {
    showsSession_ = shows;
    if (active_) {
        context().setShowsSession(shows);
    }
}

void Workspace::setShowsViewport(bool shows) {
    if (std::exchange(showsViewport_, shows) != shows) {
        emit showsViewportChanged();
    }
}

void Workspace::setActive(bool active) {
    active_ = active;
    toolBar_->setVisible(active);
    for (QMenu* menu : std::as_const(menus_)) {
        menu->menuAction()->setVisible(active);
    }
    for (ViewportLayer* layer : layers_) {
        if (active) {
            viewport().addLayer(layer);
        } else {
            viewport().removeLayer(layer);
        }
    }
    if (active) {
        context().setShowsSession(showsSession_);
        emit activated();
    } else {
        emit deactivated();
    }
}

} // namespace waygate
