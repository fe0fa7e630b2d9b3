#pragma once

#include "app/cli/console.h"
#include "editor/session/session.h"

namespace waygate {

struct ReproduceOption {
    std::string file;         ///< empty: nothing is written
    std::int64_t episode = 0; ///< from 1; 0 is the first with the gravest finding, or else the first teleport
};

/// Writes the scenario, and says on standard error what it had to assume.
Status writeReproduction(const ReproduceOption& option, const Project& project, const Session& session,
                         const Console& console);

} // namespace waygate
