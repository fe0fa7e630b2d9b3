#include "editor/document/placing/motions.h"

#include "editor/world/sight.h"

namespace waygate {
namespace {

constexpr double leastSizeCm = 10;

double hundredths(double value) {
    return std::round(value * 100) / 100 + 0.0; // adding zero turns -0 into 0
}

/// A ray from inside a solid would meet the solid itself, so those start just under it.
std::optional<RayHit> floorOf(const PlacedPiece& placed, const CollisionWorld& world, const Constants& constants) {
    const Vec3 middle = placed.bounds.center();
    if (placed.shape == ObjectShape::Block || placed.shape == ObjectShape::Mesh) {
        const auto floor = floorUnder(world, {middle.x, middle.y, placed.bounds.min.z - 0.001}, 0);
        return floor && floor->fromBehind ? std::nullopt : floor;
    }
    // A point that has sunk into the ground comes up onto it.
    const double reachUpCm = placed.isPoint() ? constants.character.capsuleHalfHeightCm : 0;
    const auto floor = floorUnder(world, middle, reachUpCm);
    if (floor && !floor->fromBehind) {
        return floor;
    }
    const auto roof = world.castRay(middle, {0, 0, 1}, 1e6);
    return roof && roof->fromBehind ? roof : floor;
}

} // namespace

double snapped(double value, double step) {
    return (step > 0 ? std::round(value / step) * step : std::round(value)) + 0.0;
}

Vec3 inHundredths(Vec3 point) {
    return {hundredths(point.x), hundredths(point.y), hundredths(point.z)};
}

void movePiece(PlacedPiece& placed, Vec3 offsetCm) {
    if (offsetCm == Vec3{}) {
        return;
    }
    placed.box.center = inHundredths(placed.box.center + offsetCm);
    placed.bounds = {placed.bounds.min + offsetCm, placed.bounds.max + offsetCm};
    if (placed.lookAt) {
        placed.lookAt = inHundredths(*placed.lookAt + offsetCm);
    }
}

void turnPiece(PlacedPiece& placed, Vec3 about, double byDeg) {
    if (byDeg == 0) {
        return;
    }
    const auto turned = [&](Vec3 point) { return inHundredths(about + rotatedByYaw(point - about, byDeg)); };
    placed.box.center = turned(placed.box.center);
    if (placed.lookAt) {
        placed.lookAt = turned(*placed.lookAt);
    }
    if (placed.canTurn()) {
        placed.box.yawDeg = hundredths(std::remainder(placed.box.yawDeg + byDeg, 360));
    }
}

void stretchPiece(PlacedPiece& placed, Vec3 side, double byCm, bool bothFaces) {
    if (!placed.canResize() || byCm == 0) {
        return;
    }
    Box& box = placed.box;
    const Vec3 axis{std::abs(side.x), std::abs(side.y), std::abs(side.z)};
    const double sizeCm = dot(box.size, axis);
    const double growthCm = std::max(bothFaces ? 2 * byCm : byCm, std::min(leastSizeCm - sizeCm, 0.0));
    box.size = inHundredths(box.size + axis * growthCm);
    if (!bothFaces) {
        box.center = inHundredths(box.center + rotatedByYaw(side, box.yawDeg) * (growthCm / 2));
    }
}

std::optional<RayHit> floorUnder(const CollisionWorld& world, Vec3 point, double reachUpCm) {
    return castSight(world, raised(point, reachUpCm), {0, 0, -1}, 1e6);
}

double restingHeightCm(ObjectShape shape, const Constants& constants) {
    return shape == ObjectShape::Standing || shape == ObjectShape::Marker ? constants.character.capsuleHalfHeightCm : 0;
}

bool dropPiece(PlacedPiece& placed, const CollisionWorld& world, const Constants& constants) {
    const std::optional<RayHit> floor = floorOf(placed, world, constants);
    if (floor) {
        const double bottomCm =
            placed.isPoint() ? placed.box.center.z - restingHeightCm(placed.shape, constants) : placed.bounds.min.z;
        movePiece(placed, {0, 0, floor->point.z - bottomCm});
    }
    return floor.has_value();
}

} // namespace waygate
