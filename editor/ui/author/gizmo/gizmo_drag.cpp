#include "editor/ui/author/gizmo/gizmo_drag.h"

#include "editor/document/placing/motions.h"
#include "editor/ui/author/gizmo/picking.h"

namespace waygate {

GizmoDrag::GizmoDrag(std::vector<PlacedPiece> pieces, const Gizmo& gizmo, GizmoHandle handle, const Projection& view,
                     QPointF pressed)
    : pieces_(std::move(pieces)), pivot_(gizmo.pivot), yawDeg_(gizmo.yawDeg), handle_(std::move(handle)), view_(view),
      pressed_(pressed) {}

Message GizmoDrag::label() const {
    switch (handle_.grip) {
    case Grip::Ring: return Text("author.turn", "Turn");
    case Grip::Face: return Text("author.resize", "Resize");
    default: return Text("author.move", "Move");
    }
}

std::optional<double> GizmoDrag::travelCm(QPointF pixel) const {
    const Vec3 direction = rotatedByYaw(handle_.direction, yawDeg_);
    const auto from = nearestAlongCm(pivot_, direction, view_.unproject(pressed_));
    const auto to = nearestAlongCm(pivot_, direction, view_.unproject(pixel));
    return from && to ? std::optional(*to - *from) : std::nullopt;
}

std::optional<double> GizmoDrag::turnDeg(QPointF pixel) const {
    const auto from = view_.unproject(pressed_).meet(pivot_, {0, 0, 1});
    const auto to = view_.unproject(pixel).meet(pivot_, {0, 0, 1});
    return from && to ? std::optional(std::remainder(yawTowardsDeg(pivot_, *to) - yawTowardsDeg(pivot_, *from), 360))
                      : std::nullopt;
}

std::optional<Vec3> GizmoDrag::offsetCm(QPointF pixel, const Conditions& conditions) const {
    const double stepCm = conditions.snapping.stepCm();
    if (handle_.grip == Grip::Axis) {
        const std::optional<double> travel = travelCm(pixel);
        return travel ? std::optional(handle_.direction * snapped(*travel, stepCm)) : std::nullopt;
    }
    if (handle_.grip == Grip::Level) {
        const auto from = view_.unproject(pressed_).meet(pivot_, {0, 0, 1});
        const auto to = view_.unproject(pixel).meet(pivot_, {0, 0, 1});
        return from && to ? std::optional(Vec3{snapped(to->x - from->x, stepCm), snapped(to->y - from->y, stepCm), 0})
                          : std::nullopt;
    }
    // The foot follows the pointer at the distance that it had at the press, so nothing jumps.
    const PlacedPiece& lead = pieces_.front();
    const Vec3 foot = raised(lead.box.center, -restingHeightCm(lead.shape, conditions.constants));
    const QPointF footPixel = view_.project(foot).value_or(pressed_) + (pixel - pressed_);
    const auto ground = groundOn(view_.unproject(footPixel), conditions.world, stepCm,
                                 conditions.constants.character.capsuleRadiusCm, foot.z);
    return ground ? std::optional(ground->position - foot) : std::nullopt;
}

std::optional<std::vector<PlacedPiece>> GizmoDrag::dragTo(QPointF pixel, const Conditions& conditions) {
    std::vector<PlacedPiece> pieces = pieces_;
    if (handle_.grip == Grip::Ring) {
        const std::optional<double> turn = turnDeg(pixel);
        if (!turn) {
            return std::nullopt;
        }
        const double byDeg = snapped(*turn, conditions.snapping.stepDeg());
        for (PlacedPiece& placed : pieces) {
            turnPiece(placed, pivot_, byDeg);
        }
        progress_ = Text("author.turned_by", "Turned by {angle}°").with("angle", byDeg);
    } else if (handle_.grip == Grip::Face) {
        const std::optional<double> travel = travelCm(pixel);
        if (!travel) {
            return std::nullopt;
        }
        for (PlacedPiece& placed : pieces) {
            stretchPiece(placed, handle_.direction, snapped(*travel, conditions.snapping.stepCm()),
                         conditions.bothFaces);
        }
        const Vec3 size = std::ranges::find_if(pieces, &PlacedPiece::canResize)->box.size;
        progress_ =
            Text("author.resized_to", "{x} × {y} × {z} cm").with("x", size.x).with("y", size.y).with("z", size.z);
    } else {
        const std::optional<Vec3> offset = offsetCm(pixel, conditions);
        if (!offset) {
            return std::nullopt;
        }
        for (PlacedPiece& placed : pieces) {
            movePiece(placed, *offset);
            if (handle_.grip == Grip::Surface && conditions.world != nullptr && &placed != &pieces.front()) {
                dropPiece(placed, *conditions.world, conditions.constants);
            }
        }
        progress_ = Text("author.moved_by", "Moved by {distance} cm").with("distance", std::round(length(*offset)));
    }
    return pieces;
}

} // namespace waygate
