#include "editor/explorer/places.h"

#include "editor/checks/ground/fall_map.h"
#include "editor/checks/ground/landing_map.h"
#include "editor/project/level_objects.h"

namespace waygate {
namespace {

/// Keeps at most that many, evenly spread.
template <class Value>
std::vector<Value> evenSample(const std::vector<Value>& values, std::size_t most) {
    std::vector<Value> kept;
    const std::size_t count = std::min(most, values.size());
    kept.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        kept.push_back(values[index * values.size() / count]);
    }
    return kept;
}

Vec3 roundedSpot(Vec3 point) {
    return {std::round(point.x) + 0.0, std::round(point.y) + 0.0, std::ceil(point.z - 1e-3) + 0.0};
}

std::vector<Vec3> spotsOn(const Project& project, const LevelGround& ground) {
    const Level& level = ground.level();
    std::vector<Vec3> spots;
    for (const LandingSample& sample : mapLandings(ground, {.mostColumns = 2000}, {.threads = 1}).samples) {
        if (sample.landing == Landing::Good) {
            spots.push_back(roundedSpot(raised(sample.ground, ground.constants().character.capsuleHalfHeightCm)));
        }
    }
    spots = evenSample(spots, 24);
    spots.push_back(standingAtBorn(level, ground.constants()));
    for (const RebornArea& area : level.rebornAreas) {
        spots.push_back(roundedSpot(ground.dropFrom(area.box.center).end));
    }
    forEachNodeLeadingTo(project, level.id,
                         [&](const Level& /*home*/, const Node& node) { spots.push_back(node.target->position); });
    std::erase_if(spots, [&](Vec3 spot) { return !ground.judgeLanding(spot).isGood(); });
    return spots;
}

std::vector<LedgeEdge> ledgesOn(const Project& project, const LevelGround& ground) {
    const FallMap map = mapFalls(project, ground);
    std::vector<LedgeEdge> inAreas;
    std::vector<LedgeEdge> elsewhere;
    for (const FallEdge& edge : map.edges) {
        (edge.area ? inAreas : elsewhere)
            .push_back(
                {roundedSpot(edge.position), roundedSpot(edge.position + edge.outwards * (map.spacingCm + 200))});
    }
    std::vector<LedgeEdge> ledges = evenSample(inAreas, 64);
    std::ranges::copy(evenSample(elsewhere, 32), std::back_inserter(ledges));
    return ledges;
}

bool usesServerPoint(const Project& project, const Level& level) {
    const auto isServers = [&](int rule) { return rebornLocationOf(project, rule) == RebornLocation::Server; };
    return isServers(0) || std::ranges::any_of(level.killVolumes, isServers, &KillVolume::rule);
}

} // namespace

Places findPlaces(const Project& project, const ProjectWorlds& worlds) {
    Places places;
    std::vector<LevelGround> serverLevels;
    for (const Level& level : project.levels) {
        const CollisionWorld* world = worlds.find(level.id);
        if (!world) {
            continue;
        }
        const LevelGround ground(level, project.constants, *world);
        if (usesServerPoint(project, level)) {
            serverLevels.push_back(ground);
        }
        for (const Node& node : level.nodes) {
            places.nodes.push_back({node.id, node.target ? targetLevelOf(level.id, node) : ""});
        }
        const bool holdsGameplay = level.id != project.transitionLevel || project.levels.size() == 1;
        if (std::vector<Vec3> spots = holdsGameplay ? spotsOn(project, ground) : std::vector<Vec3>(); !spots.empty()) {
            std::ranges::copy(evenSample(spots, 16), std::back_inserter(places.serverPoints));
            places.levels.push_back(
                {level.id, std::move(spots), ledgesOn(project, ground), minZCmOf(level, project.constants)});
        }
    }
    // Over a void the reborn turns to the born point, but it trusts any ground, even under a kill volume.
    std::erase_if(places.serverPoints, [&](Vec3 point) {
        return std::ranges::any_of(serverLevels, [&](const LevelGround& ground) {
            return ground.world().castRay(point, {0, 0, -1}, project.constants.reborn.safeDepthCm) &&
                   ground.dropFrom(point).deadly;
        });
    });
    places.serverPoints.emplace_back();
    return places;
}

} // namespace waygate
