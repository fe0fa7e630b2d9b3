#pragma once

#include "editor/ui/author/editing/authoring.h"
#include "editor/viewport/scene/camera.h"

namespace waygate {

enum class Grip {
    Axis,    ///< moves along `direction`
    Level,   ///< moves at one height
    Surface, ///< slides over the ground
    Ring,
    Face ///< pushes the face that `direction` points at
};

/// One thing to take hold of, as it lies on the screen.
struct GizmoHandle {
    Grip grip = Grip::Axis;
    Vec3 direction;               ///< in the gizmo's own frame
    std::vector<QPointF> outline; ///< a line, an area's corners, or a single point

    [[nodiscard]] bool sameAs(const GizmoHandle& other) const {
        return grip == other.grip && direction == other.direction;
    }
};

struct Gizmo {
    Vec3 pivot;
    double yawDeg = 0;
    std::vector<GizmoHandle> handles; ///< the earlier wins where they overlap

    [[nodiscard]] const GizmoHandle* handleAt(QPointF pixel) const;
};

/// The gizmo for the pieces, at a fixed size on the screen. Pieces that cannot turn or resize get the move gizmo.
Gizmo gizmoFor(std::span<const PlacedPiece> pieces, GizmoMode mode, const Projection& view);

double distanceToSegmentPx(QPointF pixel, const QLineF& segment);

/// The distance along the line to its point nearest to the ray; none if they are parallel.
std::optional<double> nearestAlongCm(Vec3 origin, Vec3 unitDirection, const ViewRay& ray);

} // namespace waygate
