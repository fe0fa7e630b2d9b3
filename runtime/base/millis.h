#pragma once

#include <cstdint>
#include <limits>

namespace waygate {

/// Time is whole milliseconds, so that a run gives the same bytes on every machine.
using Millis = std::int64_t;

inline constexpr Millis neverMs = std::numeric_limits<Millis>::max();

} // namespace waygate
