#pragma once

#include "editor/exchange/actors/unreal_text.h"

#include <array>

namespace waygate {

/// Scales, then turns, then moves, as Unreal's FTransform does.
struct ActorTransform {
    Vec3 location;
    std::array<Vec3, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    Vec3 scale{1, 1, 1};

    static ActorTransform of(Vec3 location, Rotator rotation, Vec3 scale);

    [[nodiscard]] Vec3 pointAt(Vec3 local) const;
    /// The transform of something that is attached to this.
    [[nodiscard]] ActorTransform carrying(const ActorTransform& child) const;
    [[nodiscard]] double yawDeg() const;
    /// Whether none of its axes points up.
    [[nodiscard]] bool isTilted() const;
    /// The box with these local corners; if it is tilted, the upright one around it.
    [[nodiscard]] Box uprightBox(Vec3 least, Vec3 most) const;
};

/// Drops the noise that turning leaves in the last digits.
double roundedOff(double number);
Vec3 roundedOff(Vec3 point);

} // namespace waygate
