#pragma once

#include "editor/viewport/scene/camera.h"
#include "editor/viewport/scene/scene.h"

class QKeyEvent;
class QMouseEvent;
class QPainter;

namespace waygate {

/// How a workspace adds to the viewport: things in the scene, painting over it, and a tool.
/// Input goes to the layer that was added last, then down, then to the camera. Return true to keep it.
/// The camera keeps the middle button, a drag with the right one, and the keys while that is down.
class ViewportLayer {
public:
    virtual ~ViewportLayer() = default;

    /// Adds the layer's things. It is called after Viewport::refresh(), and not when only the camera moves.
    virtual void addToScene(Scene& /*scene*/) {}
    /// Paints over the picture on every repaint. QWidget::update() repaints without rendering again.
    virtual void paintOverlay(QPainter& /*painter*/, const Projection& /*view*/) {}

    /// Takes a press or double click of the left button. A layer that keeps it gets all moves up to the release.
    virtual bool mousePress(const QMouseEvent& /*event*/, const Projection& /*view*/) { return false; }
    /// Takes a move of the pointer, also with no button down.
    virtual bool mouseMove(const QMouseEvent& /*event*/, const Projection& /*view*/) { return false; }
    virtual void mouseRelease(const QMouseEvent& /*event*/, const Projection& /*view*/) {}
    virtual void mouseLeave() {}
    /// The right button was clicked without a drag.
    virtual bool contextMenu(const QMouseEvent& /*event*/, const Projection& /*view*/) { return false; }

    /// Whether this key should reach keyPress() even though it is an action's shortcut.
    [[nodiscard]] virtual bool claimsKey(const QKeyEvent& /*event*/) const { return false; }
    virtual bool keyPress(const QKeyEvent& /*event*/) { return false; }
    virtual bool keyRelease(const QKeyEvent& /*event*/) { return false; }
    /// The viewport has lost the focus, so keys that are down will get no release.
    virtual void focusLost() {}

    /// The box that the F key frames.
    [[nodiscard]] virtual std::optional<Box> focusBox() const { return std::nullopt; }
    /// The surface on that ray, which gives the wheel and panning their pace.
    [[nodiscard]] virtual std::optional<Vec3> surfaceOn(const ViewRay& /*ray*/) const { return std::nullopt; }
};

} // namespace waygate
