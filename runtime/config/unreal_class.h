#pragma once

#include "runtime/base/enum_names.h"
#include "runtime/base/geometry.h"

#include <array>
#include <string>

namespace waygate {

enum class ActorRole { RebornArea, KillVolume, PlayerStart, TeleportLevel, TeleportDungeon, ExitDungeon, Ignored };
constexpr auto enumNames(ActorRole /*tag*/) {
    return std::array{"reborn_area",      "kill_volume",  "player_start", "teleport_level",
                      "teleport_dungeon", "exit_dungeon", "ignored"};
}

/// What an actor class becomes when it is pasted from Unreal. The clipboard leaves out every value that equals the
/// class's default, so the defaults stand here.
struct UnrealClass {
    std::string name; ///< without its package, such as "BP_Portal_C"
    ActorRole role = ActorRole::Ignored;
    std::string boxComponent;    ///< empty: the first box or brush
    Vec3 boxExtent{32, 32, 32};  ///< a half size
    std::string markerComponent; ///< an area's LookAt, or a node's target
    Vec3 markerOffset;
    std::string markerFlag; ///< the property that turns the marker on; empty: it is always on
    bool markerFlagDefault = false;
    int rule = 0;   ///< of a new kill volume
    Vec3 boxOffset; ///< of the box component from the actor's origin

    bool operator==(const UnrealClass&) const = default;
};

} // namespace waygate
