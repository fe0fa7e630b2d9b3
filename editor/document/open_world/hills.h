#pragma once

#include "editor/world/meshes/heightfield.h"

namespace waygate {

/// A square landscape of plains and mountains, some of them too steep to climb. Its bounds are not set.
Heightfield generateHills(std::size_t samplesPerSide, std::uint32_t seed);

} // namespace waygate
