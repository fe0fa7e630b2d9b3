#pragma once

#include "editor/ui/author/overlays/map_layer.h"
#include "editor/ui/author/tools/place_tool.h"

class QMenu;
class QToolBar;

namespace waygate {

/// The switches of the toolbar: the gizmos, snapping, what to place and the maps.
class ToolActions : public QObject {
    Q_OBJECT
public:
    ToolActions(Authoring& authoring, PlaceTool& placeTool, MapLayer& maps);

    void fill(QToolBar& bar);
    [[nodiscard]] const QList<QAction*>& gizmoActions() const { return gizmos_; }
    [[nodiscard]] const QList<QAction*>& placeActions() const { return places_; }
    [[nodiscard]] const auto& placings() const { return placings_; }
    [[nodiscard]] const QList<QAction*>& mapActions() const { return mapSwitches_; }
    [[nodiscard]] QAction* snapAction() const { return snap_; }

private:
    QAction* addSwitch(const QString& name, const QIcon& icon, const QString& text, const QKeySequence& key,
                       const std::function<void(bool)>& run);
    QWidget* snapButton();
    void showState();

    Authoring& authoring_;
    PlaceTool& placeTool_;
    MapLayer& maps_;
    QList<QAction*> gizmos_;
    QList<QAction*> places_;
    std::vector<std::pair<QAction*, const Placing*>> placings_; ///< what each of places_ places
    QList<QAction*> mapSwitches_;
    QAction* snap_;
};

} // namespace waygate
