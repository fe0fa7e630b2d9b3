#include "editor/viewport/scene/camera.h"

#include <algorithm>

namespace waygate {
namespace {

/// The top view sees this far above and below its camera, so that zooming in cuts off no hill.
constexpr double orthographicReachCm = 500000;

double depthCm(const Camera& camera, Vec3 point) {
    return dot(point - camera.position, camera.forward());
}

} // namespace

Vec3 Camera::forward() const {
    return rotatedByYaw({std::cos(radians(pitchDeg)), 0, std::sin(radians(pitchDeg))}, yawDeg);
}

Vec3 Camera::right() const {
    return rotatedByYaw({0, 1, 0}, yawDeg);
}

Vec3 Camera::up() const {
    return cross(forward(), right());
}

void Camera::look(double byYawDeg, double byPitchDeg) {
    yawDeg = std::remainder(yawDeg + byYawDeg, 360);
    pitchDeg = std::clamp(pitchDeg + byPitchDeg, -89.0, 89.0);
}

void Camera::orbit(double byYawDeg, double byPitchDeg) {
    const Vec3 center = pivot();
    look(byYawDeg, byPitchDeg);
    setPivot(center);
}

void Camera::frame(const Box& box) {
    const double radiusCm = std::max(length(box.size) / 2, 300.0);
    pivotDistanceCm = radiusCm / std::sin(radians(verticalFovDeg / 2));
    setPivot(box.center);
}

std::optional<Vec3> ViewRay::meet(Vec3 planePoint, Vec3 planeNormal) const {
    const double approach = dot(direction, planeNormal);
    if (std::abs(approach) < 1e-9) {
        return std::nullopt;
    }
    const double distance = dot(planePoint - origin, planeNormal) / approach;
    return distance < 0 ? std::nullopt : std::optional(at(distance));
}

double Projection::halfHeightCm(double depth) const {
    return (camera.orthographic ? camera.pivotDistanceCm : depth) * std::tan(radians(camera.verticalFovDeg / 2));
}

double Projection::nearCm() const {
    return camera.orthographic ? -orthographicReachCm : std::clamp(camera.pivotDistanceCm / 100, 10.0, 400.0);
}

double Projection::farCm() const {
    return camera.orthographic ? camera.pivotDistanceCm + orthographicReachCm : 2e7;
}

double Projection::cmPerPixelAt(Vec3 point) const {
    return 2 * halfHeightCm(std::max(depthCm(camera, point), 1.0)) / std::max(size.height(), 1.0);
}

std::optional<QPointF> Projection::project(Vec3 point) const {
    if (depthCm(camera, point) < nearCm()) {
        return std::nullopt;
    }
    const Vec3 offset = (point - camera.position) * (1 / cmPerPixelAt(point));
    return QPointF(size.width() / 2 + dot(offset, camera.right()), size.height() / 2 - dot(offset, camera.up()));
}

std::optional<QLineF> Projection::project(Vec3 from, Vec3 to) const {
    const double fromAheadCm = depthCm(camera, from) - nearCm() - 1;
    const double toAheadCm = depthCm(camera, to) - nearCm() - 1;
    if (fromAheadCm < 0 && toAheadCm < 0) {
        return std::nullopt;
    }
    if (fromAheadCm < 0 || toAheadCm < 0) {
        const Vec3 cut = from + (to - from) * (fromAheadCm / (fromAheadCm - toAheadCm));
        (fromAheadCm < 0 ? from : to) = cut;
    }
    const auto start = project(from);
    const auto end = project(to);
    return start && end ? std::optional(QLineF(*start, *end)) : std::nullopt;
}

ViewRay Projection::unproject(QPointF pixel) const {
    const double scale = 2 * halfHeightCm(1) / std::max(size.height(), 1.0);
    const Vec3 sideways = camera.right() * ((pixel.x() - size.width() / 2) * scale) +
                          camera.up() * ((size.height() / 2 - pixel.y()) * scale);
    if (camera.orthographic) {
        return {camera.position + sideways + camera.forward() * nearCm(), camera.forward()};
    }
    const Vec3 direction = camera.forward() + sideways;
    return {camera.position, direction * (1 / length(direction))};
}

} // namespace waygate
