#include "editor/checks/area_survey.h"

namespace waygate {
namespace {

bool liesInside(const Box& inner, const Box& outer) {
    const Box lenient{outer.center, outer.size + Vec3{0.01, 0.01, 0.01}, outer.yawDeg};
    const Placement placement{inner.center, inner.yawDeg, inner.size};
    return std::ranges::all_of(unitCube()->vertices, [&](const std::array<float, 3>& corner) {
        return lenient.contains(placement.toWorld({corner[0], corner[1], corner[2]}));
    });
}

} // namespace

AreasAtPoint areasAtPoint(const Level& level, const Constants& constants, Vec3 position) {
    const std::vector<RebornArea>& areas = level.rebornAreas;
    AreasAtPoint found;
    for (std::size_t index = areas.size(); index-- > 0;) {
        if (areas[index].box.contains(position)) {
            found.stack.push_back(index);
        }
    }
    std::ranges::stable_sort(found.stack, {}, [&](std::size_t index) { return areas[index].box.volumeCm3(); });
    const RebornArea* top = found.stack.empty() ? nullptr : &areas[found.stack.front()];
    found.intervalMs = recordingIntervalMs(top, constants);
    if (top) {
        found.lookAt = top->lookAt;
        std::ranges::copy_if(found.stack, std::back_inserter(found.rivals),
                             [&](std::size_t index) { return !liesInside(top->box, areas[index].box); });
    }
    return found;
}

Millis recordingIntervalMs(const RebornArea* top, const Constants& constants) {
    return top ? top->intervalMs.value_or(constants.reborn.fastIntervalMs) : constants.reborn.updateIntervalMs;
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

    const double finestCm = std::max(ground.constants().reborn.probeSpacingCm / 2, 1.0);
    for (const double most : {1, 5, 48}) {
        const auto columns = static_cast<int>(std::clamp(std::ceil(box.size.x / finestCm), 1.0, most));
        const auto rows = static_cast<int>(std::clamp(std::ceil(box.size.y / finestCm), 1.0, most));
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                const Vec3 share{(column + 0.5) / columns - 0.5, (row + 0.5) / rows - 0.5, 0};
                if (recordsIn(Placement{box.center, box.yawDeg, box.size}.toWorld(share))) {
                    return true;
                }
            }
        }
    }
    // A stepping stone in a large area can lie between the samples.
    const Bounds reach = Bounds::of(box).grown({0, 0, ground.constants().reborn.probeDepthCm});
    return std::ranges::any_of(ground.world().touching(reach), [&](std::size_t index) {
        return recordsIn(ground.world().meshes()[index].bounds.center());
    });
}

} // namespace waygate
