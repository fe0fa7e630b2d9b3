#pragma once

#include "editor/world/meshes/triangle_mesh.h"

#include <optional>

namespace waygate {

/// A gap this small counts as touching, so that rounding does not decide whether a grazing ray hits.
inline constexpr double touchToleranceCm = 1e-6;

struct Ray {
    Vec3 origin;
    Vec3 direction; ///< of unit length
    double lengthCm = 0;

    [[nodiscard]] Vec3 at(double distanceCm) const { return origin + direction * distanceCm; }
};

struct SurfaceHit {
    double distanceCm = 0;
    Vec3 outwards; ///< the surface's normal, of any length
};

/// The stretch of a ray's endless line that lies within some bounds.
struct Passage {
    double enterCm = -Bounds::infinity;
    double leaveCm = Bounds::infinity;
    double Vec3::* enterAxis = &Vec3::z;
    double Vec3::* leaveAxis = &Vec3::z;
};

std::optional<Passage> passageThrough(const Ray& ray, const Bounds& bounds);

/// Where the ray hits a box about the origin. A ray that starts inside hits the face by which it leaves.
std::optional<SurfaceHit> hitBox(const Ray& ray, Vec3 halfSize);

inline std::optional<SurfaceHit> hitTriangle(const Ray& ray, const Triangle& triangle) {
    constexpr double edgeTolerance = 1e-9;
    const Vec3 first = triangle[1] - triangle[0];
    const Vec3 second = triangle[2] - triangle[0];
    const Vec3 normal = cross(first, second);
    const double approach = dot(ray.direction, normal);
    if (approach * approach <= 1e-20 * dot(normal, normal)) {
        return std::nullopt;
    }
    const Vec3 toCorner = triangle[0] - ray.origin;
    const Vec3 sweep = cross(toCorner, ray.direction);
    const double u = dot(second, sweep) / approach;
    const double v = -dot(first, sweep) / approach;
    if (u < -edgeTolerance || v < -edgeTolerance || u + v > 1 + edgeTolerance) {
        return std::nullopt;
    }
    const double distance = dot(toCorner, normal) / approach;
    if (distance < -touchToleranceCm || distance > ray.lengthCm + touchToleranceCm) {
        return std::nullopt;
    }
    return SurfaceHit{std::clamp(distance, 0.0, ray.lengthCm), normal};
}

/// Whether any part of the triangle is nearer than that to a stretch of line.
bool isWithin(const Ray& segment, double radiusCm, const Triangle& triangle);

} // namespace waygate
