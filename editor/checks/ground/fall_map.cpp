#include "editor/checks/ground/fall_map.h"

#include "editor/checks/ground/place_judge.h"
#include "editor/checks/ground/routes.h"
#include "editor/project/level_objects.h"

namespace waygate {
namespace {

bool hasStreamedOut(const std::optional<Streaming>& streaming, Vec3 point, Vec3 player) {
    const auto gapCm = [&](double pointCm, double playerCm) {
        const double lowCm = std::floor(pointCm / streaming->cellSizeCm) * streaming->cellSizeCm;
        return std::max({lowCm - playerCm, playerCm - lowCm - streaming->cellSizeCm, 0.0});
    };
    return streaming && length({gapCm(point.x, player.x), gapCm(point.y, player.y)}) > streaming->loadingRangeCm;
}

FallVerdict verdictOn(const LevelGround& ground, const FallEdge& edge, bool toBorn) {
    if (ground.dropFrom(edge.reborn.position).deadly) {
        return edge.serverDecides ? FallVerdict::MayLoop : FallVerdict::Loops;
    }
    if (ground.canRecordAt(edge.trigger)) {
        return FallVerdict::MayLoop;
    }
    if (edge.serverDecides) {
        return FallVerdict::Fine;
    }
    if (toBorn) {
        return FallVerdict::BackToBorn;
    }
    return edge.setBackCm > longSetBackCm ? FallVerdict::LongSetBack : FallVerdict::Fine;
}

/// The fall of a player who has entered the step's patch, runs to it and steps off.
std::optional<FallEdge> fallAt(const Project& project, const LevelGround& ground, Runner runner, CellSquare tile,
                               const DeadlyStep& step) {
    const Level& level = ground.level();
    const double halfHeightCm = ground.constants().character.capsuleHalfHeightCm;
    const auto [x, y] = cellWays[step.way];
    const FreeFall drop = ground.dropFrom(tile.pointAt(step.column + x, step.row + y, step.overCm + halfHeightCm));
    if (!drop.deadly) {
        return std::nullopt;
    }
    runner.runTo(tile.pointAt(step.column, step.row, step.zCm + halfHeightCm), runner.areas());
    const SafePoint& point = runner.safePoint();
    const RebornArea* top = runner.areas().top();
    const int rule = drop.killVolume ? level.killVolumes[*drop.killVolume].rule : 0;
    FallEdge edge{.position = runner.position(),
                  .outwards = {static_cast<double>(x), static_cast<double>(y), 0},
                  .trigger = drop.end,
                  .reborn = point.pose,
                  .serverDecides = rebornLocationOf(project, rule) == RebornLocation::Server,
                  .killVolume = drop.killVolume,
                  .area = top ? std::optional<std::size_t>(top - level.rebornAreas.data()) : std::nullopt};
    const bool toBorn = hasStreamedOut(level.streaming, point.pose.position, drop.end);
    if (toBorn) {
        edge.reborn.position = standingAtBorn(level, ground.constants());
    } else if (point.lookAt) {
        edge.reborn.yawDeg = yawTowardsDeg(point.pose.position, *point.lookAt);
        edge.facesLookAt = true;
    }
    edge.setBackCm = distanceCm(edge.reborn.position, edge.position);
    edge.verdict = verdictOn(ground, edge, toBorn);
    return edge;
}

std::vector<FallEdge> fallsAlong(Routes& routes, const Project& project, const LevelGround& ground,
                                 const JobControl& work) {
    const std::vector<Routes::Place>& places = routes.placesWithDeadlySteps();
    std::vector<const Runner*> runners;
    std::vector<std::size_t> starts{0};
    for (std::size_t index = 0; index < places.size() && !work.isCancelled(); ++index) {
        runners.push_back(&routes.runnerAt(places[index]));
        starts.push_back(starts.back() + routes.graph().deadlyStepsOf(places[index]).size());
    }
    std::vector<FallEdge> edges(starts.back());
    forEachInParallel(runners.size(), {work.threads, work.stop}, [&](std::size_t index) {
        std::size_t at = starts[index];
        for (const DeadlyStep& step : routes.graph().deadlyStepsOf(places[index])) {
            edges[at++] = fallAt(project, ground, *runners[index], routes.graph().tileAround(places[index]), step)
                              .value_or(FallEdge{});
        }
    });
    std::erase(edges, FallEdge{});
    return edges;
}

} // namespace

FallMap mapFalls(const Project& project, const LevelGround& ground, const JobControl& work, std::size_t mostTiles) {
    const Level& level = ground.level();
    Routes routes(ground, mostTiles);
    std::vector<Pose> arrivals{{standingAtBorn(level, ground.constants())}};
    forEachNodeLeadingTo(project, level.id, [&](const Level& /*home*/, const Node& node) {
        arrivals.push_back({node.target->position, node.target->yawDeg});
    });
    routes.spreadFrom(arrivals, work);

    FallMap map;
    for (std::size_t index = 0; index < level.nodes.size() && !work.isCancelled(); ++index) {
        const auto isReached = [&](const PatchAddress& patch) { return routes.reaches(patch); };
        if (!anyPatchAtNode(ground, level.nodes[index].position, isReached)) {
            map.unreachedNodes.push_back(index);
        }
    }

    // An area that no walk leads to is reached in a way that the level does not show, such as a moving lift.
    arrivals.clear();
    for (const RebornArea& area : level.rebornAreas) {
        const Vec3 standing = ground.dropFrom(area.box.center).end;
        if (ground.canRecordAt(standing) && !ground.blockerAt(standing)) {
            arrivals.push_back({standing});
        }
    }
    routes.spreadFrom(arrivals, {work.threads, work.stop});
    map.edges = fallsAlong(routes, project, ground, work);
    map.cutShortAt = routes.graph().cutShortAt();
    return map;
}

Message describeFall(const FallEdge& edge) {
    const auto worded = [&](Text text) {
        return text.with("edge", inWholeCm(edge.position)).with("metres", std::llround(edge.setBackCm / 100));
    };
    switch (edge.verdict) {
    case FallVerdict::Loops:
        return worded(Text("fall.loops", "After a fall at {edge}, the reborn puts the player where they fall again."));
    case FallVerdict::MayLoop:
        return worded(Text("fall.may_loop",
                           "A fall at {edge} can loop: static ground lies so close under the place where it is caught "
                           "that a safe point can be recorded there. Lower that ground, or make it movable."));
    case FallVerdict::BackToBorn:
        return worded(Text("fall.back_to_born", "After a fall at {edge}, the safe point has streamed out, so the "
                                                "player is sent {metres} m back to the born point."));
    default: break;
    }
    if (edge.serverDecides) {
        return worded(Text("fall.server", "After a fall at {edge}, the server chooses the place. If it has none, the "
                                          "player is set back {metres} m."));
    }
    return worded(Text("fall.set_back", "A fall at {edge} sets the player back {metres} m."));
}

} // namespace waygate
