#pragma once

#include "editor/ui/author/editing/authoring.h"
#include "editor/viewport/viewport.h"

namespace waygate {

/// The LookAt markers with the facing that they give, and the stack of reborn areas under the pointer.
class AreaLayer : public QObject, public ViewportLayer {
    Q_OBJECT
public:
    AreaLayer(Authoring& authoring, Viewport& viewport);

    void addToScene(Scene& scene) override;
    void paintOverlay(QPainter& painter, const Projection& view) override;
    bool mouseMove(const QMouseEvent& event, const Projection& view) override;
    void mouseLeave() override;

    /// The text of the card; empty while the pointer is not on the ground of a level with areas.
    [[nodiscard]] QString words() const;

private:
    void addFacings(Scene& scene, const RebornArea& area, bool selected) const;

    Authoring& authoring_;
    Viewport& viewport_;
    std::optional<Vec3> pointed_; ///< the centre of a capsule that stands there
};

} // namespace waygate
