#pragma once

#include "runtime/events/event.h"

#include <optional>
#include <string>

namespace waygate {

/// Two clients hear the same thing from the server within this of each other.
inline constexpr Millis sharedMomentMs = 250;

/// Where a teleport leads, as far as its lines say.
struct Destination {
    std::string level;
    std::optional<Vec3> position;
    std::optional<std::int64_t> teleportId;

    [[nodiscard]] bool contradicts(const Destination& other) const;
    /// Both name a place, and it is the same.
    [[nodiscard]] bool confirms(const Destination& other) const;
};

/// How likely it is that `count` or more of `pairs` pairs of moments coincide by chance, in records of that length.
double chanceOfCoinciding(std::size_t count, std::size_t pairs, Millis lengthMs);

} // namespace waygate
