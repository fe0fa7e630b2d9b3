#pragma once

#include "editor/explorer/atlas.h"

namespace waygate {

/// The session of that number under that seed. It turns on its own random subset of the faults. Every fault
/// ends, and the session goes on until the runtime has had time to recover.
Scenario generateSession(const Project& project, const Atlas& atlas, std::uint64_t seed, std::int64_t run);

} // namespace waygate
