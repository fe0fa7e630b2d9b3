#include "editor/viewport/scene/view_volume.h"

namespace waygate {

ViewVolume::ViewVolume(const Projection& view, const Transform& placement)
    : placement_(placement), eye_(placement.inverse().pointOf(view.camera.position)),
      middlePx_(view.size.width() / 2, view.size.height() / 2), nearCm_(view.nearCm()), fogCm_(view.fogCm()),
      focalPx_(std::max(view.size.height(), 1.0) / 2 / view.halfHeightCm(1)), orthographic_(view.camera.orthographic) {
    const Camera& camera = view.camera;
    const auto planeAlong = [&](Vec3 normal) {
        const auto& [x, y, z] = placement.axes;
        return Plane{{dot(x, normal), dot(y, normal), dot(z, normal)}, dot(placement.origin - camera.position, normal)};
    };
    ahead_ = planeAlong(camera.forward());
    right_ = planeAlong(camera.right());
    up_ = planeAlong(camera.up());
    constexpr double marginPx = 8; // for the width of a line
    for (std::size_t side = 0; side < sides_.size(); ++side) {
        const Vec3 inwards = (side < 2 ? camera.right() : camera.up()) * (side % 2 == 0 ? 1 : -1);
        const double reach = ((side < 2 ? middlePx_.x() : middlePx_.y()) + marginPx) / focalPx_;
        Plane plane = planeAlong(orthographic_ ? inwards : inwards + camera.forward() * reach);
        plane.offset += orthographic_ ? reach : 0;
        const double size = length(plane.normal);
        sides_[side] = {plane.normal * (1 / size), plane.offset / size};
    }
    const auto [least, most] =
        std::minmax({length(placement.axes[0]), length(placement.axes[1]), length(placement.axes[2])});
    stretch_ = orthographic_ ? most : most / least;
}

bool ViewVolume::sees(const Bounds& bounds) const {
    return std::ranges::all_of(sides_, [&](const Plane& side) {
        const Vec3& normal = side.normal;
        return side.at({normal.x > 0 ? bounds.max.x : bounds.min.x, normal.y > 0 ? bounds.max.y : bounds.min.y,
                        normal.z > 0 ? bounds.max.z : bounds.min.z}) >= 0;
    });
}

bool ViewVolume::sees(Vec3 center, double radiusCm) const {
    return std::ranges::all_of(sides_, [&](const Plane& side) { return side.at(center) >= -radiusCm; });
}

double ViewVolume::pixelsPerCmAt(Vec3 point) const {
    return focalPx_ * stretch_ / (orthographic_ ? 1 : std::max(distanceCm(point, eye_), 1e-3));
}

double ViewVolume::pixelsPerCmAt(const Bounds& bounds) const {
    return pixelsPerCmAt(Vec3{std::clamp(eye_.x, bounds.min.x, bounds.max.x),
                              std::clamp(eye_.y, bounds.min.y, bounds.max.y),
                              std::clamp(eye_.z, bounds.min.z, bounds.max.z)});
}

double ViewVolume::clearPixelsPerCmAt(const Bounds& bounds) const {
    const double pixelsPerCm = pixelsPerCmAt(bounds);
    const double fogs = orthographic_ ? 0 : focalPx_ / pixelsPerCm / fogCm_;
    return pixelsPerCm / std::sqrt(1 + 4 * fogs * fogs);
}

std::optional<QPointF> ViewVolume::project(Vec3 point) const {
    const double aheadCm = ahead_.at(point);
    if (aheadCm < nearCm_) {
        return std::nullopt;
    }
    return middlePx_ + QPointF(right_.at(point), -up_.at(point)) * (focalPx_ / (orthographic_ ? 1 : aheadCm));
}

} // namespace waygate
