#pragma once

#include <cmath>
#include <optional>

namespace waygate {

// What Unreal's default character can do.
inline constexpr double characterStepCm = 45; ///< climbed without a jump
inline constexpr double runCmPerS = 600;
inline constexpr double jumpCmPerS = 420;
inline constexpr double gravityCmPerS2 = 980;
inline constexpr double jumpHeightCm = jumpCmPerS * jumpCmPerS / (2 * gravityCmPerS2);

/// The widest gap that a running jump clears, to ground that is `riseCm` higher; none if that is too high.
inline std::optional<double> jumpReachCm(double riseCm) {
    if (riseCm > jumpHeightCm) {
        return std::nullopt;
    }
    return runCmPerS * (jumpCmPerS + std::sqrt(2 * gravityCmPerS2 * (jumpHeightCm - riseCm))) / gravityCmPerS2;
}

/// The highest that the feet can be, `distanceCm` after a running jump. A player may also jump early, so a place
/// before the top of the arc is reached at its full height.
inline double jumpRiseCm(double distanceCm) {
    const double seconds = std::fmax(distanceCm / runCmPerS, jumpCmPerS / gravityCmPerS2);
    return seconds * (jumpCmPerS - gravityCmPerS2 * seconds / 2);
}

} // namespace waygate
