#pragma once

#include "editor/document/new_project.h"

namespace waygate {

/// The defaults give 66 square kilometres.
struct OpenWorldSize {
    std::size_t samplesPerSide = 8129; ///< a metre apart
    std::size_t props = 200'000;
    std::size_t nodes = 5000;
    std::size_t pits = 1000; ///< each has a kill volume and a reborn area
    std::uint32_t seed = 1;
};

/// A landscape with props, pits and portals. The targets of its nodes "sunken" and "buried" are wrong, to be fixed.
NewProject generateOpenWorld(const OpenWorldSize& size = {});

} // namespace waygate
