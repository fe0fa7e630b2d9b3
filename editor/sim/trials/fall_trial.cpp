#include "editor/sim/trials/fall_trial.h"

#include "editor/checks/ground/area_survey.h"

namespace waygate {
namespace {

constexpr double strideCm = 40;
constexpr double longestRunCm = 12000;
constexpr double runCmPerMs = 0.6;

struct RunOff {
    Vec3 from;
    Vec3 direction;
    double lengthCm = longestRunCm;
    double dropCm = 0;
};

/// Shortens `best` if running that way ends sooner in a deadly drop.
void tryRun(const LevelGround& ground, Vec3 from, Vec3 direction, RunOff& best) {
    Vec3 position = from;
    for (int stride = 1; stride * strideCm < best.lengthCm; ++stride) {
        position = position + direction * strideCm;
        const auto drop = ground.dropFrom(position);
        if (ground.blockerAt(position) && (!drop.deadly || position.z - drop.end.z < characterStepCm)) {
            return;
        }
        if (drop.deadly) {
            // The capsule goes on a little way before it has left the edge.
            const double beyondCm = 2 * ground.constants().character.capsuleRadiusCm;
            if (ground.dropFrom(position + direction * beyondCm).deadly) {
                best = {from, direction, stride * strideCm, position.z - drop.end.z};
                return;
            }
        } else {
            position = drop.end;
        }
    }
}

void tryRuns(const LevelGround& ground, Vec3 from, RunOff& best) {
    for (int yawDeg = 0; yawDeg < 360; yawDeg += 15) {
        tryRun(ground, from, rotatedByYaw({1, 0, 0}, yawDeg), best);
    }
}

Result<Scenario> scenarioOf(const LevelGround& ground, const RunOff& run) {
    if (run.lengthCm >= longestRunCm) {
        return Error{Text("author.no_edge", "There is no deadly edge within a straight run from there.")};
    }
    const RebornConstants& reborn = ground.constants().reborn;
    const AreaStack areas = areasAt(ground.level(), run.from);
    const Millis waitMs = areas.top() ? areas.intervalMs(reborn) : 0;
    // An arrival is recorded with no LookAt, and is replaced only by a point far enough from it.
    const Vec3 arrival = waitMs > 0 ? raised(run.from, reborn.minMoveCm + 10) : run.from;
    const Vec3 beyond = run.from + run.direction * (run.lengthCm + 3 * ground.constants().character.capsuleRadiusCm);
    const Millis leaveMs = waitMs + 300;
    const auto edgeMs = leaveMs + static_cast<Millis>(distanceCm(run.from, beyond) / runCmPerMs);
    const auto fallMs = static_cast<Millis>(std::sqrt(2 * std::max(run.dropCm, 0.0) / 980) * 1000 + run.dropCm / 4);

    Scenario scenario{.id = "fall", .level = ground.level().id};
    scenario.players = {{.id = "a", .position = arrival, .yawDeg = yawTowardsDeg(run.from, beyond)}};
    scenario.steps = {{0, steps::Move{run.from}}, {leaveMs, steps::WalkTo{beyond.x, beyond.y}}};
    scenario.durationMs = edgeMs + fallMs + reborn.zCheckIntervalMs + reborn.blackScreenMs + 1500;
    return scenario;
}

} // namespace

Result<Scenario> fallFrom(const LevelGround& ground, Vec3 position) {
    RunOff best;
    tryRuns(ground, position, best);
    return scenarioOf(ground, best);
}

Result<Scenario> fallWithin(const LevelGround& ground, const RebornArea& area) {
    constexpr int cells = 11;
    const Box& box = area.box;
    const double halfHeightCm = ground.constants().character.capsuleHalfHeightCm;
    RunOff best;
    bool canStand = false;
    std::vector<RayHit> floors;
    for (int cell = 0; cell < cells * cells; ++cell) {
        const auto share = [](int index) { return (index + 0.5) / cells - 0.5; };
        const Vec3 top{share(cell % cells) * box.size.x, share(cell / cells) * box.size.y, box.size.z / 2};
        ground.findFloors(box.center + rotatedByYaw(top, box.yawDeg), box.size.z + halfHeightCm, floors);
        for (const RayHit& floor : floors) {
            const Vec3 position = ground.standingOn(floor);
            const RebornArea* topArea = areasAt(ground.level(), position).top();
            if (topArea && topArea->id == area.id && ground.canRecordAt(position) && !ground.blockerAt(position) &&
                !ground.isDeadly(position)) {
                canStand = true;
                tryRuns(ground, position, best);
            }
        }
    }
    if (!canStand) {
        return Error{
            Text("author.no_stand", "No safe point can be recorded where {area} is on top.").with("area", area.id)};
    }
    return scenarioOf(ground, best);
}

} // namespace waygate
