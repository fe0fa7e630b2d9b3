#pragma once

#include "runtime/base/geometry.h"
#include "runtime/events/vocabulary.h"

#include <string>
#include <vector>

namespace waygate {

/// A player as the simulated host has it, which does not rely on the events.
struct PlayerEndState {
    std::string id;
    std::string level;
    Pose pose;
    bool locked = false;
    std::vector<Cover> covers; ///< topmost first

    bool operator==(const PlayerEndState&) const = default;
};

} // namespace waygate
