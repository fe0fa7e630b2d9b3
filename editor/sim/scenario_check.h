#pragma once

#include "editor/sim/player.h"
#include "runtime/base/result.h"

namespace waygate::sim {

/// In `preferred` first, then in the other levels. Its `node` is null if no level has it.
NodeUse findNode(const Project& project, std::string_view nodeId, const Level* preferred);

/// Whatever would keep the scenario from running. The loader says the same with a line; this serves scenarios
/// that were made in memory.
Status checkScenario(const Project& project, const Scenario& scenario);

} // namespace waygate::sim
