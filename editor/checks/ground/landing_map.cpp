#include "editor/checks/ground/landing_map.h"

namespace waygate {
namespace {

struct LandingRow {
    std::vector<LandingSample> samples;
    std::uint64_t rayCount = 0;
};

Landing landingOn(const LevelGround& ground, const RayHit& floor, std::uint64_t& rayCount) {
    const Vec3 target = ground.standingOn(floor);
    if (ground.isDeadly(target)) {
        return Landing::Deadly;
    }
    if (!ground.isWalkable(floor)) {
        return Landing::Steep;
    }
    if (ground.blockerAt(target)) {
        return Landing::Blocked;
    }
    rayCount += probeRayCount;
    return ground.world().castGrid(ground.constants().groundProbe.gridAt(target)) == allRaysHit ? Landing::Good
                                                                                                : Landing::Strands;
}

} // namespace

double LandingMap::strandingShare() const {
    const auto strands = static_cast<double>(std::ranges::count(samples, Landing::Strands, &LandingSample::landing));
    const auto good = static_cast<double>(std::ranges::count(samples, Landing::Good, &LandingSample::landing));
    return strands > 0 ? strands / (strands + good) : 0;
}

Bounds staticBoundsOf(const CollisionWorld& world) {
    Bounds bounds;
    for (std::size_t index = 0; index < world.models().size(); ++index) {
        if (!world.isMovable(index)) {
            bounds.add(world.models()[index].bounds());
        }
    }
    return bounds.empty() ? world.bounds() : bounds;
}

double gridSpacingCmFor(const Bounds& region, double finestCm, std::size_t mostColumns) {
    const Vec3 size = region.size();
    const auto most = static_cast<double>(mostColumns);
    return std::ceil(std::max({1.0, finestCm, std::sqrt(size.x * size.y / most), (size.x + size.y) / most}));
}

LandingMap mapLandings(const LevelGround& ground, const LandingMapOptions& options, const JobControl& work) {
    const Bounds level = ground.world().bounds();
    const Bounds region = options.region.value_or(staticBoundsOf(ground.world()));
    if (level.empty() || region.empty()) {
        return {options.finestSpacingCm};
    }
    LandingMap map{gridSpacingCmFor(region, options.finestSpacingCm, options.mostColumns)};
    const Vec3 first{std::floor(region.min.x / map.spacingCm) + 0.5, std::floor(region.min.y / map.spacingCm) + 0.5};
    const auto columns = static_cast<std::size_t>(region.max.x / map.spacingCm - first.x + 1);
    std::vector<LandingRow> rows(static_cast<std::size_t>(region.max.y / map.spacingCm - first.y + 1));
    forEachInParallel(rows.size(), work, [&](std::size_t index) {
        LandingRow row;
        std::vector<RayHit> floors;
        for (std::size_t column = 0; column < columns; ++column) {
            const Vec3 point = (first + Vec3{static_cast<double>(column), static_cast<double>(index)}) * map.spacingCm;
            ground.findFloors(raised(point, level.max.z + 1), level.size().z + 2, floors);
            row.rayCount += floors.size() + 1;
            for (const RayHit& floor : floors) {
                row.samples.push_back({floor.point, floor.normal, landingOn(ground, floor, row.rayCount)});
            }
        }
        rows[index] = std::move(row);
    });
    std::size_t total = 0;
    for (const LandingRow& row : rows) {
        total += row.samples.size();
        map.rayCount += row.rayCount;
    }
    map.samples.reserve(total);
    for (const LandingRow& row : rows) {
        map.samples.insert(map.samples.end(), row.samples.begin(), row.samples.end());
    }
    return map;
}

} // namespace waygate
