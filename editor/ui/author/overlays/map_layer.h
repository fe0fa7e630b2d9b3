#pragma once

#include "editor/base/debouncer.h"
#include "editor/checks/ground/fall_map.h"
#include "editor/ui/author/editing/authoring.h"
#include "editor/ui/author/overlays/map_painting.h"
#include "editor/viewport/viewport.h"

namespace waygate {

enum class GroundMap { None, Landings, Falls };

/// Paints the landing map or the fall map on the ground. It works them out in the background, after every edit.
class MapLayer : public QObject, public ViewportLayer {
    Q_OBJECT
public:
    MapLayer(Authoring& authoring, Viewport& viewport);

    [[nodiscard]] GroundMap shown() const { return shown_; }
    void show(GroundMap map);
    [[nodiscard]] const PaintedMap& painted() const { return painted_; }
    /// The text of the card for the edge under the pointer; empty if there is none.
    [[nodiscard]] QString words() const;

    void addToScene(Scene& scene) override;
    void paintOverlay(QPainter& painter, const Projection& view) override;
    bool mouseMove(const QMouseEvent& event, const Projection& view) override;
    void mouseLeave() override { point(std::nullopt); }

signals:
    void shownChanged();

private:
    /// What the landing map depends on, so that moving a node does not start it again.
    struct LandingBasis {
        std::shared_ptr<const CollisionWorld> world;
        std::vector<KillVolume> killVolumes;
        std::optional<double> minZCm;
        Constants constants;
        Bounds region;

        bool operator==(const LandingBasis&) const = default;
    };

    void forget();
    void schedule();
    void compute();
    void paintFallsAroundPivot();
    void take(PaintedMap painted);
    void point(std::optional<std::size_t> edge);

    Authoring& authoring_;
    Viewport& viewport_;
    GroundMap shown_ = GroundMap::None;
    PaintedMap painted_;
    LandingBasis basis_;
    std::shared_ptr<const FallMap> falls_;
    std::optional<std::size_t> pointedEdge_;
    BackgroundJob job_;
    BackgroundJob paintJob_;
    Debouncer cameraDue_{this, 250, &MapLayer::paintFallsAroundPivot};
    Debouncer due_{this, 250, &MapLayer::compute};
};

} // namespace waygate
