#include "editor/world/sight.h"

namespace waygate {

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
        const Model* model = world.models()[hit->geometryIndex].model().get();
        if (!hit->backOfFace || !model || !model->isInterior()) {
            return hit;
        }
        passedCm = hit->distanceCm + skinCm;
    }
    return std::nullopt;
}

} // namespace waygate
