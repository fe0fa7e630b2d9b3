#pragma once

#include "runtime/base/geometry.h"

#include <optional>
#include <string>
#include <string_view>

namespace waygate {

struct Rotator {
    double pitchDeg = 0;
    double yawDeg = 0;
    double rollDeg = 0;

    bool operator==(const Rotator&) const = default;
};

/// "(X=1.000000,Y=2.000000,Z=3.000000)", which Unreal's Location field pastes.
std::string unrealVectorText(Vec3 vector);
/// "(Pitch=0.000000,Yaw=90.000000,Roll=0.000000)"
std::string unrealRotatorText(Rotator rotator);
/// "BugItGo X Y Z Pitch Yaw Roll", for the game's console.
std::string bugItGoText(Vec3 position, Rotator rotator);

/// What a pasted text says about a place. A part that it does not give is absent.
struct PastedPlace {
    std::optional<Vec3> position;
    std::optional<Rotator> rotator;
};

/// Finds a vector, a rotator or a BugItGo anywhere in the text, which may be a whole log line: `(X=1,Y=2,Z=3)`,
/// `X=1 Y=2 Z=3`, `(Pitch=0,Yaw=90,Roll=0)`, `P=0 Y=90 R=0`. A text of just three numbers is a position too.
PastedPlace parsePlace(std::string_view text);

/// The member of a struct as Unreal prints it, such as "Yaw" of "(Yaw=90)", in any letter case.
std::optional<double> structMember(std::string_view text, std::string_view name);

} // namespace waygate
