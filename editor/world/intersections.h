#pragma once

#include "editor/world/meshes/bounds_tree.h"
#include "editor/world/meshes/heightfield.h"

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
    Vec3 outwards;            ///< the surface's normal, of any length; of a triangle, as it is wound
    std::size_t triangle = 0; ///< of a mesh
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

/// The nearest hit. Only the cells under the ray are tried.
std::optional<SurfaceHit> hitHeightfield(const Ray& ray, const Heightfield& field);

/// All that a ray of finite length passes through, and a hair more.
inline Bounds sweptBoundsOf(const Ray& ray) {
    Bounds bounds{ray.origin, ray.origin};
    bounds.add(ray.at(ray.lengthCm));
    return bounds.grown(Vec3{1, 1, 1} * touchToleranceCm);
}

/// Calls `visit(index, remaining)` for the objects that the ray may hit. That returns the distance of the nearest hit
/// so far, beyond which nothing more is visited.
template <class Visit>
void searchAlong(const BoundsTree& tree, const Ray& ray, const Visit& visit) {
    const bool alongAnAxis = std::abs(ray.direction.x) + std::abs(ray.direction.y) + std::abs(ray.direction.z) == 1;
    Ray remaining = ray;
    Bounds swept = sweptBoundsOf(ray);
    tree.search(
        [&](const Bounds& bounds) {
            return bounds.touches(swept) && (alongAnAxis || passageThrough(remaining, bounds));
        },
        [&](std::size_t index) {
            // A little past the hit, so that the order of the search cannot decide between near equals.
            remaining.lengthCm = std::min(ray.lengthCm, visit(index, remaining) + 10 * touchToleranceCm);
            swept = sweptBoundsOf(remaining);
            return false;
        });
}

/// Whether any part of the triangle is nearer than that to a stretch of line.
bool isWithin(const Ray& segment, double radiusCm, const Triangle& triangle);

} // namespace waygate
