#include "editor/checks/ground/good_spot.h"
#include "editor/checks/ground/place_judge.h"
#include "editor/checks/validators.h"

namespace waygate {
namespace {

/// Only a target at which a teleport lands well is judged, since any other has an error already.
std::vector<Problem> targetProblems(const Project& project, const LevelGround& ground, const JobControl& work) {
    std::vector<Problem> targets;
    forEachNodeLeadingTo(project, ground.level().id, [&](const Level& home, const Node& node) {
        targets.push_back({.severity = Severity::Warning,
                           .subject = {levelPart(home.id), "target.position", node.id, ObjectKind::Node},
                           .placeLevel = ground.level().id,
                           .place = node.target->position});
    });
    // Threads share the targets in a few runs, since a judge gets quicker with each answer.
    const std::size_t runs = std::min(work.threadCount(), targets.size() / 64 + 1);
    forEachInParallel(runs, work, [&](std::size_t run) {
        PlaceJudge judge(ground);
        for (std::size_t index = run; index < targets.size() && !work.isCancelled(); index += runs) {
            Problem& problem = targets[index];
            const Vec3 target = *problem.place;
            if (!ground.judgeLanding(target).isGood()) {
                continue;
            }
            const std::optional<PatchAddress> patch = patchOfArrival(ground, target);
            const PlaceFault fault = patch ? judge.faultOf(target, *patch) : PlaceFault::None;
            if (!patch) {
                problem.code = "not_checked";
                problem.message = Text("check.target_off_grid",
                                       "The ground at the target is too narrow or too low to stand on at 50 cm "
                                       "steps, so where a player can go from it is not checked.");
            } else if (fault == PlaceFault::UnderLandscape) {
                problem.code = "target_under_landscape";
                problem.message = Text("check.under_landscape",
                                       "The target is under a landscape, and no walk leads from it to the surface.");
            } else if (fault == PlaceFault::Enclosed) {
                problem.code = "target_enclosed";
                problem.message =
                    Text("check.enclosed",
                         "The target is walled in. A player cannot get from it to a node or the born point.");
            }
            offerMove(problem, fault == PlaceFault::None ? std::nullopt : nearestGoodSpot(ground, target));
        }
    });
    std::erase_if(targets, [](const Problem& problem) { return problem.code.empty(); });
    return targets;
}

} // namespace

std::vector<Problem> placeProblems(const Project& project, const LevelGround& ground, const FallMap& map,
                                   const JobControl& work) {
    const Level& level = ground.level();
    std::vector<Problem> problems = targetProblems(project, ground, work);
    if (map.cutShortAt) {
        const Text text =
            Text("check.walk_cut_short",
                 "Players can reach more ground than the limit of {limit} square kilometres. Falls beyond it, as "
                 "around {place}, are not checked, nor whether each node can be reached.");
        const double tileKm = tileCells * cellCm / 1e5;
        problems.push_back(
            {"not_checked",
             Severity::Warning,
             {levelPart(level.id), "born", level.id},
             text.with("limit", std::llround(maxWalkTiles * tileKm * tileKm)).with("place", inWholeCm(*map.cutShortAt)),
             std::nullopt,
             level.id,
             map.cutShortAt});
        return problems;
    }
    for (const std::size_t index : map.unreachedNodes) {
        if (const Node& node = level.nodes[index]; !ground.isOverVoid(node.position)) {
            problems.push_back(
                {"node_unreachable",
                 Severity::Warning,
                 {levelPart(level.id), "position", node.id, ObjectKind::Node},
                 Text("check.node_unreachable",
                      "No walk, drop or jump leads to this node from the born point or from any target in its level."),
                 std::nullopt,
                 level.id,
                 node.position});
        }
    }
    return problems;
}

} // namespace waygate
