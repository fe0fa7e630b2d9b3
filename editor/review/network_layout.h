#pragma once

#include "editor/checks/level_network.h"

namespace waygate {

/// Where a level is drawn, in steps of one level's room.
struct NetworkPlace {
    double column = 0;
    int row = 0;

    auto operator<=>(const NetworkPlace&) const = default;
};

/// One place for each level. Each group of linked levels hangs from its most linked one, a row for each hop, and the
/// groups stand side by side. Levels with no link come last.
std::vector<NetworkPlace> layOut(const LevelNetwork& network);

} // namespace waygate
