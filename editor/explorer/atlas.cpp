#include "editor/explorer/atlas.h"

#include "editor/checks/fall_map.h"
#include "editor/checks/landing_map.h"

namespace waygate {
namespace {

/// Keeps at most that many, evenly spread.
template <class Value>
std::vector<Value> thinned(const std::vector<Value>& values, std::size_t most) {
    std::vector<Value> kept;
    const std::size_t count = std::min(most, values.size());
    kept.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        kept.push_back(values[index * values.size() / count]);
    }
    return kept;
}

Vec3 tidied(Vec3 point) {
    return {std::round(point.x) + 0.0, std::round(point.y) + 0.0, std::ceil(point.z - 1e-3) + 0.0};
}

std::vector<Vec3> spotsOn(const Project& project, const LevelGround& ground) {
    const Level& level = ground.level();
    std::vector<Vec3> spots;
    for (const LandingSample& sample : mapLandings(ground, {.mostColumns = 2000}, {.threads = 1}).samples) {
        if (sample.landing == Landing::Good) {
            spots.push_back(tidied(raised(sample.ground, ground.constants().character.capsuleHalfHeightCm)));
        }
    }
    spots = thinned(spots, 24);
    spots.push_back(standingAtBorn(level, ground.constants()));
    for (const RebornArea& area : level.rebornAreas) {
        spots.push_back(tidied(ground.dropFrom(area.box.center).end));
    }
    for (const Level& other : project.levels) {
        for (const Node& node : other.nodes) {
            if (node.target && targetLevelOf(other, node) == level.id) {
                spots.push_back(node.target->position);
            }
        }
    }
    std::erase_if(spots, [&](Vec3 spot) { return !ground.judgeLanding(spot).isGood(); });
    return spots;
}

std::vector<Brink> brinksOn(const Project& project, const LevelGround& ground) {
    const FallMap map = mapFalls(project, ground);
    std::vector<Brink> inAreas;
    std::vector<Brink> elsewhere;
    for (const FallEdge& edge : map.edges) {
        (edge.area ? inAreas : elsewhere)
            .push_back({tidied(edge.position), tidied(edge.position + edge.outwards * (map.spacingCm + 200))});
    }
    std::vector<Brink> brinks = thinned(inAreas, 64);
    std::ranges::copy(thinned(elsewhere, 32), std::back_inserter(brinks));
    return brinks;
}

bool usesServerPoint(const Project& project, const Level& level) {
    const auto isServers = [&](int rule) { return rebornLocationOf(project, rule) == RebornLocation::Server; };
    return isServers(0) || std::ranges::any_of(level.killVolumes, isServers, &KillVolume::rule);
}

} // namespace

Atlas surveyAtlas(const Project& project, const ProjectWorlds& worlds) {
    Atlas atlas;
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
            atlas.nodes.push_back({node.id, node.target ? targetLevelOf(level, node) : ""});
        }
        const bool holdsGameplay = level.id != project.transitionLevel || project.levels.size() == 1;
        if (std::vector<Vec3> spots = holdsGameplay ? spotsOn(project, ground) : std::vector<Vec3>(); !spots.empty()) {
            std::ranges::copy(thinned(spots, 16), std::back_inserter(atlas.serverPoints));
            atlas.levels.push_back(
                {level.id, std::move(spots), brinksOn(project, ground), minZCmOf(level, project.constants)});
        }
    }
    // Over a void the rescue turns to the born point, but it trusts any ground, even under a kill volume.
    std::erase_if(atlas.serverPoints, [&](Vec3 point) {
        return std::ranges::any_of(serverLevels, [&](const LevelGround& ground) {
            return ground.world().castRay(point, {0, 0, -1}, project.constants.reborn.safeDepthCm) &&
                   ground.dropFrom(point).deadly;
        });
    });
    atlas.serverPoints.emplace_back();
    return atlas;
}

} // namespace waygate
