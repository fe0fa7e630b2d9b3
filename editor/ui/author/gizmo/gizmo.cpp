#include "editor/ui/author/gizmo/gizmo.h"

namespace waygate {
namespace {

constexpr double armPx = 84;
constexpr double gripSlackPx = 7;
constexpr double knobRadiusPx = 10;
constexpr std::array<Vec3, 3> gizmoAxes{{{0, 0, 1}, {1, 0, 0}, {0, 1, 0}}};

/// Lays out handles whose points are given in arm's lengths about the pivot.
struct HandleMaker {
    Gizmo& gizmo;
    const Projection& view;

    void add(Grip grip, Vec3 direction, const std::vector<Vec3>& points) const {
        GizmoHandle handle{grip, direction, {}};
        const double armCm = view.cmPerPixelAt(gizmo.pivot) * armPx;
        for (const Vec3 point : points) {
            const auto pixel = view.project(gizmo.pivot + rotatedByYaw(point, gizmo.yawDeg) * armCm);
            if (!pixel) {
                return;
            }
            handle.outline.push_back(*pixel);
        }
        // An arm that points at the camera cannot be steered.
        if (points.size() != 2 || QLineF(handle.outline.front(), handle.outline.back()).length() > 14) {
            gizmo.handles.push_back(std::move(handle));
        }
    }
};

bool encloses(const std::vector<QPointF>& corners, QPointF pixel) {
    int turns = 0;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const QPointF edge = corners[(index + 1) % corners.size()] - corners[index];
        const QPointF offset = pixel - corners[index];
        turns += edge.x() * offset.y() > edge.y() * offset.x() ? 1 : -1;
    }
    return std::abs(turns) == std::ssize(corners);
}

bool isOver(const GizmoHandle& handle, QPointF pixel) {
    if (handle.grip == Grip::Level && handle.outline.size() > 1) {
        return encloses(handle.outline, pixel);
    }
    return std::ranges::adjacent_find(handle.outline, [&](QPointF from, QPointF to) {
               return distanceToSegmentPx(pixel, {from, to}) <= gripSlackPx;
           }) != handle.outline.end();
}

} // namespace

const GizmoHandle* Gizmo::handleAt(QPointF pixel) const {
    // Where one arm lies along another, each can still be had by its tip.
    auto found = std::ranges::find_if(handles, [&](const GizmoHandle& one) {
        return one.outline.size() <= 2 && QLineF(one.outline.back(), pixel).length() <= knobRadiusPx;
    });
    if (found == handles.end()) {
        found = std::ranges::find_if(handles, [&](const GizmoHandle& one) { return isOver(one, pixel); });
    }
    return found == handles.end() ? nullptr : &*found;
}

Gizmo gizmoFor(std::span<const PlacedPiece> pieces, GizmoMode mode, const Projection& view) {
    Gizmo gizmo;
    if (pieces.empty() || mode == GizmoMode::Select) {
        return gizmo;
    }
    Bounds pivots;
    for (const PlacedPiece& placed : pieces) {
        pivots.add(placed.pivot());
    }
    gizmo.pivot = pivots.center();
    const HandleMaker maker{gizmo, view};
    const auto resizable = std::ranges::find_if(pieces, &PlacedPiece::canResize);
    if (mode == GizmoMode::Turn && (pieces.size() > 1 || pieces.front().canTurn())) {
        std::vector<Vec3> ring;
        for (int yawDeg = 0; yawDeg <= 360; yawDeg += 6) {
            ring.push_back(rotatedByYaw({1, 0, 0}, yawDeg));
        }
        maker.add(Grip::Ring, {0, 0, 1}, ring);
    } else if (mode == GizmoMode::Resize && resizable != pieces.end()) {
        gizmo.yawDeg = resizable->box.yawDeg;
        for (const Vec3 axis : gizmoAxes) {
            maker.add(Grip::Face, axis, {axis * 0.15, axis});
            maker.add(Grip::Face, axis * -1, {axis * -0.15, axis * -1});
        }
    } else {
        maker.add(std::ranges::all_of(pieces, &PlacedPiece::isPoint) ? Grip::Surface : Grip::Level, {}, {Vec3{}});
        for (const Vec3 axis : gizmoAxes) {
            maker.add(Grip::Axis, axis, {axis * 0.15, axis});
        }
        maker.add(Grip::Level, {0, 0, 1}, {{0.22, 0.22, 0}, {0.55, 0.22, 0}, {0.55, 0.55, 0}, {0.22, 0.55, 0}});
    }
    return gizmo;
}

double distanceToSegmentPx(QPointF pixel, const QLineF& segment) {
    const QPointF along = segment.p2() - segment.p1();
    const double squared = QPointF::dotProduct(along, along);
    const double share = squared > 0 ? QPointF::dotProduct(pixel - segment.p1(), along) / squared : 0;
    return QLineF(segment.pointAt(std::clamp(share, 0.0, 1.0)), pixel).length();
}

std::optional<double> nearestAlongCm(Vec3 origin, Vec3 unitDirection, const ViewRay& ray) {
    // The plane that holds the line and faces the ray. Past the line's vanishing point the ray does not meet it.
    const Vec3 normal = ray.direction - unitDirection * dot(ray.direction, unitDirection);
    const std::optional<Vec3> point = length(normal) > 0.02 ? ray.meet(origin, normal) : std::nullopt;
    return point ? std::optional(dot(*point - origin, unitDirection)) : std::nullopt;
}

} // namespace waygate
