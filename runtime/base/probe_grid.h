#pragma once

#include "runtime/base/geometry.h"

#include <array>
#include <cstdint>

namespace waygate {

/// One bit for each ray of a ProbeGrid that hit, in the order of `starts()`.
using RayHits = std::uint16_t;

inline constexpr int probeRayCount = 9;
inline constexpr RayHits allRaysHit = (1U << probeRayCount) - 1;

/// Nine rays straight down, on a 3×3 grid along the world's axes.
struct ProbeGrid {
    Vec3 top; ///< where the middle ray starts
    double spacingCm = 0;
    double lengthCm = 0;

    [[nodiscard]] constexpr std::array<Vec3, probeRayCount> starts() const {
        std::array<Vec3, probeRayCount> points{};
        auto next = points.begin();
        for (const double row : {-1.0, 0.0, 1.0}) {
            for (const double column : {-1.0, 0.0, 1.0}) {
                *next++ = top + Vec3{row * spacingCm, column * spacingCm, 0};
            }
        }
        return points;
    }
};

} // namespace waygate
