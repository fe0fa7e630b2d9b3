#include "editor/world/intersections.h"

namespace waygate {
namespace {

double gapToEdgeCm(Vec3 point, Vec3 from, Vec3 to) {
    const Vec3 edge = to - from;
    const double span = dot(edge, edge);
    const double share = span > 0 ? std::clamp(dot(point - from, edge) / span, 0.0, 1.0) : 0;
    return distanceCm(point, from + edge * share);
}

double gapBetweenEdgesCm(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    double gap = std::min({gapToEdgeCm(a, c, d), gapToEdgeCm(b, c, d), gapToEdgeCm(c, a, b), gapToEdgeCm(d, a, b)});
    const Vec3 across = cross(b - a, d - c);
    if (const double span = dot(across, across); span > 0) {
        const double share = std::clamp(dot(cross(c - a, d - c), across) / span, 0.0, 1.0);
        gap = std::min(gap, gapToEdgeCm(a + (b - a) * share, c, d));
    }
    return gap;
}

/// Infinite unless the point lies straight over or under the face.
double gapToFaceCm(Vec3 point, const Triangle& triangle) {
    const Vec3 normal = cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const Vec3 edge = triangle[(corner + 1) % 3] - triangle[corner];
        if (dot(cross(edge, point - triangle[corner]), normal) <= 0) {
            return Bounds::infinity;
        }
    }
    return std::abs(dot(point - triangle[0], normal)) / length(normal);
}

} // namespace

std::optional<Passage> passageThrough(const Ray& ray, const Bounds& bounds) {
    Passage passage;
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
        const double toMin = bounds.min.*axis - ray.origin.*axis;
        const double toMax = bounds.max.*axis - ray.origin.*axis;
        const double speed = ray.direction.*axis;
        if (std::abs(speed) < 1e-12) {
            if (toMin > touchToleranceCm || toMax < -touchToleranceCm) {
                return std::nullopt;
            }
            continue;
        }
        const double enter = (speed > 0 ? toMin : toMax) / speed;
        const double leave = (speed > 0 ? toMax : toMin) / speed;
        if (enter > passage.enterCm) {
            passage.enterCm = enter;
            passage.enterAxis = axis;
        }
        if (leave < passage.leaveCm) {
            passage.leaveCm = leave;
            passage.leaveAxis = axis;
        }
    }
    if (std::max(passage.enterCm, 0.0) > std::min(passage.leaveCm, ray.lengthCm) + touchToleranceCm) {
        return std::nullopt;
    }
    return passage;
}

std::optional<SurfaceHit> hitBox(const Ray& ray, Vec3 halfSize) {
    const std::optional<Passage> passage = passageThrough(ray, Bounds::around({}, halfSize));
    if (!passage) {
        return std::nullopt;
    }
    const bool entering = passage->enterCm >= -touchToleranceCm;
    const double distance = entering ? passage->enterCm : passage->leaveCm;
    if (distance > ray.lengthCm + touchToleranceCm) {
        return std::nullopt;
    }
    const auto axis = entering ? passage->enterAxis : passage->leaveAxis;
    Vec3 outwards;
    outwards.*axis = (ray.direction.*axis > 0) == entering ? -1 : 1;
    return SurfaceHit{std::clamp(distance, 0.0, ray.lengthCm), outwards};
}

std::optional<SurfaceHit> hitHeightfield(const Ray& ray, const Heightfield& field) {
    const std::optional<Passage> passage = passageThrough(ray, field.bounds);
    if (!passage) {
        return std::nullopt;
    }
    const double endCm = std::min(passage->leaveCm, ray.lengthCm);
    const double cellsPerCm =
        std::max(std::abs(ray.direction.x) / field.scale.x, std::abs(ray.direction.y) / field.scale.y);
    const double strideCm = 1 / std::max(cellsPerCm, 1e-13);
    std::optional<SurfaceHit> nearest;
    for (double fromCm = std::min(std::max(passage->enterCm, 0.0), endCm);; fromCm += strideCm) {
        const Bounds swept = sweptBoundsOf({ray.at(fromCm), ray.direction, std::min(strideCm, endCm - fromCm)});
        const Heightfield::Cells cells = field.cellsUnder(swept);
        for (std::size_t row = cells.firstRow; row < cells.endRow; ++row) {
            for (std::size_t column = cells.firstColumn; column < cells.endColumn; ++column) {
                const std::uint16_t* at = &field.samples[row * field.columns + column];
                const auto [low, high] = std::minmax({at[0], at[1], at[field.columns], at[field.columns + 1]});
                if (field.heightCmOf(low) > swept.max.z || field.heightCmOf(high) < swept.min.z ||
                    !field.hasCell(column, row)) {
                    continue;
                }
                for (const Triangle& triangle : field.trianglesOf(column, row)) {
                    const std::optional<SurfaceHit> hit = hitTriangle(ray, triangle);
                    nearest = hit && (!nearest || hit->distanceCm < nearest->distanceCm) ? hit : nearest;
                }
            }
        }
        if (fromCm + strideCm >= std::min(endCm, nearest ? nearest->distanceCm + touchToleranceCm : endCm)) {
            return nearest;
        }
    }
}

bool isWithin(const Ray& segment, double radiusCm, const Triangle& triangle) {
    const Vec3 end = segment.at(segment.lengthCm);
    const Vec3 normal = cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
    const auto [least, most] = std::minmax({dot(segment.origin - triangle[0], normal), dot(end - triangle[0], normal)});
    if (std::max(least, -most) > radiusCm * length(normal)) {
        return false;
    }
    if (hitTriangle(segment, triangle)) {
        return true;
    }
    double gap = std::min(gapToFaceCm(segment.origin, triangle), gapToFaceCm(end, triangle));
    for (std::size_t corner = 0; corner < 3; ++corner) {
        gap = std::min(gap, gapBetweenEdgesCm(segment.origin, end, triangle[corner], triangle[(corner + 1) % 3]));
    }
    return gap < radiusCm;
}

} // namespace waygate
