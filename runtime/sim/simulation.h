#pragma once

#include "runtime/base/result.h"
#include "runtime/config/project.h"
#include "runtime/events/event.h"

#include <atomic>

namespace waygate {

class ProjectWorlds;

struct SimulationOptions {
    bool details = true;                          ///< record the detail events that views need
    bool skipIdleTime = true;                     ///< changes no event; off only to prove that
    const std::atomic<bool>* cancelled = nullptr; ///< once true, the run ends early
};

/// A player as the simulated host has it, which does not rely on the events.
struct PlayerEndState {
    std::string id;
    std::string level;
    Pose pose;
    bool locked = false;
    std::vector<Cover> covers; ///< topmost first

    bool operator==(const PlayerEndState&) const = default;
};

struct Simulation {
    Recording recording; ///< one source for each player, in the scenario's order
    std::vector<PlayerEndState> players;
};

/// Plays the scenario on the real runtime, with `project.constants`; the caller has applied the scenario's own.
/// The same input gives the same events. Any number of threads may share `project` and `worlds`.
/// Fails if the scenario names a level, node or player that does not exist.
Result<Simulation> simulate(const Project& project, const ProjectWorlds& worlds, const Scenario& scenario,
                            const SimulationOptions& options = {});

} // namespace waygate
