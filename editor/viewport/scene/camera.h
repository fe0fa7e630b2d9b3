#pragma once

#include "runtime/base/geometry.h"

#include <QLineF>
#include <QSizeF>

#include <algorithm>
#include <optional>

namespace waygate {

struct Camera {
    Vec3 position{-1500, 0, 900};
    double yawDeg = 0;
    double pitchDeg = -30;
    double pivotDistanceCm = 1800; ///< to the point that it orbits; in the top view this is the zoom
    double verticalFovDeg = 50;
    bool orthographic = false;

    [[nodiscard]] Vec3 forward() const;
    [[nodiscard]] Vec3 right() const;
    [[nodiscard]] Vec3 up() const;
    [[nodiscard]] Vec3 pivot() const { return position + forward() * pivotDistanceCm; }

    /// Keeps the direction and the distance.
    void setPivot(Vec3 point) { position = point - forward() * pivotDistanceCm; }
    void look(double byYawDeg, double byPitchDeg);
    void orbit(double byYawDeg, double byPitchDeg);
    void frame(const Box& box);

    bool operator==(const Camera&) const = default;
};

struct ViewRay {
    Vec3 origin;
    Vec3 direction; ///< of length 1

    [[nodiscard]] Vec3 at(double distanceCm) const { return origin + direction * distanceCm; }
    /// The point where the ray meets the plane, if that lies ahead.
    [[nodiscard]] std::optional<Vec3> meet(Vec3 planePoint, Vec3 planeNormal) const;
};

/// A camera and a picture's size: maps between the world and the widget's own (device-independent) pixels.
struct Projection {
    Camera camera;
    QSizeF size;

    /// The pixel of a point; none if the point is behind the camera.
    [[nodiscard]] std::optional<QPointF> project(Vec3 point) const;
    /// The part of the segment that is in front of the camera.
    [[nodiscard]] std::optional<QLineF> project(Vec3 from, Vec3 to) const;
    [[nodiscard]] ViewRay unproject(QPointF pixel) const;
    /// The length of one pixel at that point, for handles that keep their size on screen.
    [[nodiscard]] double cmPerPixelAt(Vec3 point) const;

    /// Half the picture's height, at that distance in front of the camera.
    [[nodiscard]] double halfHeightCm(double depthCm) const;
    [[nodiscard]] double nearCm() const;
    [[nodiscard]] double farCm() const;
    /// The distance at which the haze has taken about two thirds of a colour.
    [[nodiscard]] double fogCm() const { return std::max(120000.0, camera.pivotDistanceCm * 5); }
};

} // namespace waygate
