#include "editor/triage/model/mending.h"

#include "editor/base/map_names.h"
#include "editor/project/teleport_ids.h"
#include "editor/triage/model/hot_spots.h"

#include <algorithm>
#include <cmath>

namespace waygate {
namespace {

/// A player who runs off an edge flies on for some metres before the reborn begins.
constexpr double flightCm = 800;

/// Whatever its height, since a fall is noticed far below the edge.
double gapCm(const Box& box, Vec3 point) {
    const Vec3 offset = rotatedByYaw(point - box.center, -box.yawDeg);
    return std::hypot(std::max(0.0, std::abs(offset.x) - box.size.x / 2),
                      std::max(0.0, std::abs(offset.y) - box.size.y / 2));
}

std::optional<ObjectKey> nodeLeadingTo(const Project& project, const Level& level, Vec3 point) {
    constexpr double samePlaceCm = 100;
    std::optional<ObjectKey> found;
    forEachNodeLeadingTo(project, level.id, [&](const Level& own, const Node& node) {
        if (!found && overGroundCm(node.target->position, point) <= samePlaceCm) {
            found = {own.id, ObjectKind::Node, node.id};
        }
    });
    return found;
}

} // namespace

const Level* levelNamed(const Project& project, std::string_view name) {
    if (name.empty()) {
        return project.levels.size() == 1 ? &project.levels.front() : nullptr;
    }
    auto found = std::ranges::find(project.levels, name, &Level::id);
    if (found == project.levels.end()) {
        found = std::ranges::find_if(project.levels, [&](const Level& level) { return sameMap(level.id, name); });
    }
    return found == project.levels.end() ? nullptr : &*found;
}

std::optional<ObjectKey> remedyFor(const Project& project, const HotSpot& spot) {
    if (const auto [level, node] = nodeWithTeleportId(project, spot.teleportId); node != nullptr) {
        return ObjectKey{level->id, ObjectKind::Node, node->id};
    }
    const Level* level = levelNamed(project, spot.level);
    if (level == nullptr) {
        return std::nullopt;
    }
    if (spot.kind == HotSpotKind::Stall) {
        return nodeLeadingTo(project, *level, spot.position);
    }
    // Of areas that overlap, the runtime obeys the smallest.
    const auto rank = [&](const RebornArea& area) {
        return std::pair(gapCm(area.box, spot.position), area.box.volumeCm3());
    };
    const auto nearest = std::ranges::min_element(level->rebornAreas, {}, rank);
    const bool covered = nearest != level->rebornAreas.end() && rank(*nearest).first <= flightCm;
    return ObjectKey{level->id, ObjectKind::RebornArea, covered ? nearest->id : ""};
}

std::optional<Vec3> edgeNear(const LevelGround& ground, const HotSpot& spot) {
    constexpr double stepCm = 200;
    constexpr int rings = 15;
    constexpr int directions = 16;
    const double topCm = ground.world().bounds().max.z + 1;
    // Of several storeys, the player most likely came from the one to which the reborn led.
    const double likelyZCm = spot.returnedTo.value_or(spot.position).z;
    std::optional<Vec3> best;
    std::vector<RayHit> floors;
    for (int ring = 0; ring <= rings && !best && topCm > spot.position.z; ++ring) {
        for (int direction = 0; direction < directions; ++direction) {
            const Vec3 column = spot.position + rotatedByYaw({ring * stepCm, 0, 0}, direction * 360.0 / directions);
            ground.findFloors({column.x, column.y, topCm}, topCm - spot.position.z + stepCm, floors);
            for (const RayHit& floor : floors) {
                const Vec3 place = ground.standingOn(floor);
                if (ground.isWalkable(floor) && !ground.isDeadly(place) && ground.canRecordAt(place) &&
                    (!best || std::abs(place.z - likelyZCm) < std::abs(best->z - likelyZCm))) {
                    best = inWholeCm(place);
                }
            }
        }
    }
    return best;
}

RebornArea rebornAreaAround(const HotSpot& spot, Vec3 edge) {
    // Two seconds of running, in which the area's interval comes round.
    constexpr double runUpCm = 1200;
    constexpr double heightCm = 1000;
    const double widthCm = 2 * std::ceil(std::max(runUpCm + spot.radiusCm, overGroundCm(edge, spot.position)));
    return {"falls", {edge, {widthCm, widthCm, heightCm}}};
}

} // namespace waygate
