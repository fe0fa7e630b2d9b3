#include "editor/world/sight.h"

namespace waygate {

bool isInterior(const TriangleMesh& mesh) {
    constexpr std::size_t mostSamples = 4096;
    constexpr double leastHeadroomCm = 100;
    struct Faces {
        double area = 0; ///< as seen from above
        double areaTimesHeight = 0;
    } floors, ceilings;
    // An odd stride meets both triangles of a quad, and every face of a box.
    const std::size_t stride = (mesh.triangles.size() / mostSamples) | 1U;
    for (std::size_t index = 0; mesh.gridColumns == 0 && index < mesh.triangles.size(); index += stride) {
        const auto [a, b, c] = mesh.triangle(index);
        const double upwards = cross(b - a, c - a).z;
        Faces& faces = upwards > 0 ? floors : ceilings;
        faces.area += std::abs(upwards);
        faces.areaTimesHeight += std::abs(upwards) * (a.z + b.z + c.z) / 3;
    }
    return std::min(floors.area, ceilings.area) > std::max(floors.area, ceilings.area) / 4 &&
           ceilings.areaTimesHeight / ceilings.area > floors.areaTimesHeight / floors.area + leastHeadroomCm;
}

std::optional<RayHit> castSight(const CollisionWorld& world, Vec3 origin, Vec3 unitDirection, double lengthCm) {
    constexpr int mostBacks = 64;
    constexpr double skinCm = 0.05;
    double passedCm = 0;
    for (int count = 0; count < mostBacks && passedCm < lengthCm; ++count) {
        std::optional<RayHit> hit =
            world.castRay(origin + unitDirection * passedCm, unitDirection, lengthCm - passedCm);
        if (!hit) {
            break;
        }
        hit->distanceCm += passedCm;
        if (!hit->fromBehind || !isInterior(*world.meshes()[hit->geometryIndex].mesh)) {
            return hit;
        }
        passedCm = hit->distanceCm + skinCm;
    }
    return std::nullopt;
}

} // namespace waygate
