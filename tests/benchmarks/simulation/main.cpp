// Seconds of play simulated in a second of one core, beside the same sessions with every tick run.
#include "editor/sim/simulation.h"
#include "editor/world/project_worlds.h"
#include "runtime/base/paths.h"
#include "runtime/yaml/project_loader.h"

#include <cstdio>
#include <ctime>

using namespace waygate;

namespace {

/// A minute with two teleports and fifteen seconds of walking, half of it on terrain.
Scenario minuteOfPlay() {
    Scenario scenario{.level = "harbour", .durationMs = 60000};
    scenario.steps = {{1000, steps::WalkTo{2400, 0}},           {6000, steps::WalkTo{0, 0}},
                      {12000, steps::UseNode{"to_lighthouse"}}, {30000, steps::Teleport{"quest", {-17500, -2000, 88}}},
                      {35000, steps::WalkTo{-17500, -4100}},    {45000, steps::WalkTo{-17500, -2000}}};
    return scenario;
}

double playSecondsPerSecond(const Project& project, const ProjectWorlds& worlds, const SimulationOptions& options) {
    const Scenario scenario = minuteOfPlay();
    const std::clock_t start = std::clock();
    double playedS = 0;
    while (std::clock() - start < 2 * CLOCKS_PER_SEC) {
        playedS +=
            static_cast<double>(simulate(project, worlds, scenario, options)->recording.events.back().timeMs) / 1000;
    }
    return playedS * CLOCKS_PER_SEC / static_cast<double>(std::clock() - start);
}

} // namespace

int main() {
    const Project project = loadProject(pathFromUtf8(SAMPLE_PROJECT))->project;
    const ProjectWorlds worlds = *ProjectWorlds::load(project, pathFromUtf8(SAMPLE_PROJECT));
    const double everyTick = playSecondsPerSecond(project, worlds, {.skipIdleTime = false});
    const auto print = [everyTick](const char* what, double rate) {
        std::printf("%-34s %9.0f s of play per second  %5.2f x\n", what, rate, rate / everyTick);
    };
    print("every tick run", everyTick);
    print("idle time skipped", playSecondsPerSecond(project, worlds, {}));
    print("idle time skipped, no details", playSecondsPerSecond(project, worlds, {.details = false}));
}
