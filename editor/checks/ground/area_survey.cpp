#include "editor/checks/ground/area_survey.h"

namespace waygate {
namespace {

constexpr double mostTriesAcross = 400;

double finestTryCm(const LevelGround& ground) {
    return std::max(ground.constants().reborn.probeSpacingCm / 2, 1.0);
}

/// What lies in the box or just under it.
std::vector<Bounds> objectsIn(const LevelGround& ground, const Box& box) {
    return ground.world().objectsNear(Bounds::of(box).grown({0, 0, ground.constants().reborn.probeDepthCm}));
}

bool liesInside(const Box& inner, const Box& outer) {
    const Box lenient{outer.center, outer.size + Vec3{0.01, 0.01, 0.01}, outer.yawDeg};
    constexpr std::array corners{0, 1, 2, 3, 4, 5, 6, 7};
    return std::ranges::all_of(corners, [&](int bits) { return lenient.contains(cornerOf(inner, bits)); });
}

} // namespace

AreaStack areasAt(const Level& level, Vec3 position) {
    AreaStack stack;
    stack.moveTo(position, level.rebornAreas);
    return stack;
}

const RebornArea* rivalOfTop(const AreaStack& stack) {
    const auto rival = std::find_if(stack.areas().rbegin(), stack.areas().rend(),
                                    [&](const RebornArea* area) { return !liesInside(stack.top()->box, area->box); });
    return rival == stack.areas().rend() ? nullptr : *rival;
}

bool canRecordWithin(const LevelGround& ground, const Box& box) {
    const double bottomZCm = box.center.z - box.size.z / 2;
    const double topZCm = box.center.z + box.size.z / 2;
    std::vector<RayHit> floors;
    const auto recordsIn = [&](Vec3 column) {
        ground.findFloors({column.x, column.y, topZCm}, box.size.z + ground.constants().reborn.probeDepthCm, floors);
        return std::ranges::any_of(floors, [&](const RayHit& floor) {
            // A box that hangs just above a player's middle is entered with a jump.
            const Vec3 position{column.x, column.y, std::max(ground.standingOn(floor).z, bottomZCm + 1e-3)};
            return box.contains(position) && ground.canRecordAt(position) && !ground.isDeadly(position) &&
                   !ground.blockerAt(position);
        });
    };

    if (recordsIn(box.center)) {
        return true;
    }
    // A stepping stone in a large area can lie between the tries below.
    const std::vector<Bounds> objects = objectsIn(ground, box);
    if (objects.empty() ||
        std::ranges::any_of(objects, [&](const Bounds& object) { return recordsIn(object.center()); })) {
        return !objects.empty();
    }
    const double finestCm = finestTryCm(ground);
    const Transform placement = Transform::of(box);
    for (const double most : {5.0, 48.0, mostTriesAcross}) {
        const auto columns = static_cast<int>(std::clamp(std::ceil(box.size.x / finestCm), 1.0, most));
        const auto rows = static_cast<int>(std::clamp(std::ceil(box.size.y / finestCm), 1.0, most));
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                const Vec3 share{(column + 0.5) / columns - 0.5, (row + 0.5) / rows - 0.5, 0};
                if (recordsIn(placement.pointOf(share))) {
                    return true;
                }
            }
        }
    }
    return false;
}

bool isSearchedCoarsely(const LevelGround& ground, const Box& box) {
    return std::max(box.size.x, box.size.y) > mostTriesAcross * finestTryCm(ground);
}

} // namespace waygate
