#pragma once

#include "editor/viewport/scene/camera.h"

#include <QSet>

namespace waygate {

/// The direction of W, A, S, D or an arrow key in the camera's frame: X ahead, and Y to the right.
std::optional<Vec3> walkingDirection(int key);

/// Turns the mouse and keys into camera moves, as Unreal's viewport does.
class Navigator {
public:
    enum class Drag { None, Look, Orbit, Dolly, Pan };

    void beginDrag(Qt::MouseButton button, Qt::KeyboardModifiers modifiers, QPointF at, const Camera& camera);
    void dragTo(QPointF at, Projection& view);
    /// Ends the drag. Returns true if it was only a click.
    bool endDrag();
    [[nodiscard]] Drag drag() const { return drag_; }

    /// Zooms towards the cursor. While looking around, it sets the flying speed instead.
    void turnWheel(double notches, QPointF at, Projection& view);

    /// Notes a key for flying. Returns false for any other key.
    bool setKeyDown(int key, bool down);
    [[nodiscard]] bool isFlying() const { return drag_ == Drag::Look && !keys_.isEmpty(); }
    void fly(double seconds, bool fast, Camera& camera) const;

private:
    Drag drag_ = Drag::None;
    QPointF last_;
    double travelledPx_ = 0;
    double speedFactor_ = 1;
    QSet<int> keys_;
};

} // namespace waygate
