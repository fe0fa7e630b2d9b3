#pragma once

#include "editor/viewport/camera.h"

#include <QSet>

namespace waygate {

/// Turns the mouse and keys into camera moves, as Unreal's viewport does.
class Navigator {
public:
    enum class Drag { None, Look, Orbit, Dolly, Pan };

    void beginDrag(Qt::MouseButton button, Qt::KeyboardModifiers modifiers, QPointF at, const Camera& camera);
    void dragTo(QPointF at, Projection& view);
    /// True if it was only a click.
    bool endDrag();
    [[nodiscard]] Drag drag() const { return drag_; }

    /// Towards the cursor; while looking around, it sets the flying speed instead.
    void turnWheel(double notches, QPointF at, Projection& view);

    /// False for a key that does not fly.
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
