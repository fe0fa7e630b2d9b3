#include "editor/session/judge/coincidence.h"

#include <cmath>

namespace waygate {

bool Destination::contradicts(const Destination& other) const {
    // A server may spread a party around its target.
    constexpr double partySpreadCm = 2000;
    return (!level.empty() && !other.level.empty() && level != other.level) ||
           (position && other.position && distanceCm(*position, *other.position) > partySpreadCm) ||
           (teleportId && other.teleportId && teleportId != other.teleportId);
}

bool Destination::confirms(const Destination& other) const {
    return ((position && other.position) || (teleportId && other.teleportId)) && !contradicts(other);
}

double chanceOfCoinciding(std::size_t count, std::size_t pairs, Millis lengthMs) {
    // Chance coincidences follow Poisson's law.
    const double expected =
        static_cast<double>(pairs) * 2 * sharedMomentMs / static_cast<double>(std::max(lengthMs, 2 * sharedMomentMs));
    double fewer = 0;
    for (std::size_t each = 0; each < count && expected > 0; ++each) {
        const auto number = static_cast<double>(each);
        fewer += std::exp(number * std::log(expected) - expected - std::lgamma(number + 1));
    }
    return expected > 0 || count == 0 ? std::max(0.0, 1 - fewer) : 0;
}

} // namespace waygate
