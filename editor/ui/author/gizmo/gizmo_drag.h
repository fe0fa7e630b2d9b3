#pragma once

#include "editor/ui/author/gizmo/gizmo.h"

namespace waygate {

/// Works out where the pointer has taken the pieces, always from where they were at the press.
class GizmoDrag {
public:
    struct Conditions {
        Snapping snapping;
        const CollisionWorld* world = nullptr;
        Constants constants;
        bool bothFaces = false;
    };

    /// With Grip::Surface, the first piece follows the pointer and the others keep their places around it.
    GizmoDrag(std::vector<PlacedPiece> pieces, const Gizmo& gizmo, GizmoHandle handle, const Projection& view,
              QPointF pressed);

    /// The pieces as the pointer now places them; none while it points at no place, as above the horizon.
    std::optional<std::vector<PlacedPiece>> dragTo(QPointF pixel, const Conditions& conditions);

    [[nodiscard]] const GizmoHandle& handle() const { return handle_; }
    [[nodiscard]] Message label() const;
    /// How far the drag has come, in words.
    [[nodiscard]] const Message& progress() const { return progress_; }

private:
    [[nodiscard]] std::optional<double> travelCm(QPointF pixel) const;
    [[nodiscard]] std::optional<Vec3> offsetCm(QPointF pixel, const Conditions& conditions) const;
    [[nodiscard]] std::optional<double> turnDeg(QPointF pixel) const;

    std::vector<PlacedPiece> pieces_;
    Vec3 pivot_;
    double yawDeg_;
    GizmoHandle handle_;
    Projection view_;
    QPointF pressed_;
    Message progress_;
};

} // namespace waygate
