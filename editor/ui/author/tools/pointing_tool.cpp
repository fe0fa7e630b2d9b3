#include "editor/ui/author/tools/pointing_tool.h"

#include "editor/world/sight.h"

#include <QMouseEvent>

namespace waygate {

PointingTool::PointingTool(Authoring& authoring, Viewport& viewport, const QString& promptName)
    : authoring_(authoring), viewport_(viewport), prompt_(viewport, promptName) {
    const auto end = [this] { setActive(false); };
    connect(&authoring, &Authoring::gizmoModeChanged, this, end);
    connect(&authoring.context(), &EditorContext::documentChanged, this, end);
    connect(&authoring.context(), &EditorContext::levelChanged, this, end);
    connect(&authoring, &Authoring::viewChanged, this, [this] {
        mouseLeave(); // the hit may be of geometry that has gone
        if (!authoring_.isEditing() || authoring_.isPlacing()) {
            setActive(false);
        }
    });
}

void PointingTool::setActive(bool active) {
    if (std::exchange(active_, active) == active) {
        return;
    }
    pointed_.reset();
    reset();
    emit activeChanged();
    if (active) {
        authoring_.selection().set({});
        viewport_.setCursor(Qt::CrossCursor);
        viewport_.setFocus();
        prompt_.say(Banner::Kind::Info, instruction());
        prompt_.addButton("endPointing", tr("Done (Esc)"), [this] { setActive(false); });
    } else {
        viewport_.unsetCursor();
        prompt_.hide();
    }
    viewport_.refresh();
}

void PointingTool::point(QPointF pixel) {
    const CollisionWorld* world = authoring_.context().worldsAreCurrent() ? authoring_.shownWorld() : nullptr;
    const ViewRay ray = viewport_.projection().unproject(pixel);
    pointed_ = world != nullptr ? castSight(*world, ray.origin, ray.direction, 2e7) : std::nullopt;
    viewport_.refresh();
}

void PointingTool::clickAt(QPointF pixel) {
    point(pixel);
    if (const std::optional<RayHit> hit = pointed_) {
        click(*hit);
    }
}

bool PointingTool::mousePress(const QMouseEvent& event, const Projection& /*view*/) {
    if (!active_ || event.modifiers().testFlag(Qt::AltModifier)) {
        return false;
    }
    clickAt(event.position());
    return true;
}

bool PointingTool::mouseMove(const QMouseEvent& event, const Projection& /*view*/) {
    if (active_) {
        point(event.position());
    }
    return active_;
}

void PointingTool::mouseLeave() {
    if (std::exchange(pointed_, std::nullopt)) {
        viewport_.refresh();
    }
}

bool PointingTool::contextMenu(const QMouseEvent& /*event*/, const Projection& /*view*/) {
    const bool wasActive = active_;
    setActive(false);
    return wasActive;
}

bool PointingTool::keyPress(const QKeyEvent& event) {
    const bool enters = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    if (!active_ || (!enters && event.key() != Qt::Key_Escape)) {
        return false;
    }
    if (enters) {
        clickAt(QRectF(viewport_.rect()).center());
    } else {
        setActive(false);
    }
    return true;
}

} // namespace waygate
