#pragma once

#include "runtime/base/enum_names.h"

#include <array>
#include <string>
#include <vector>

namespace waygate {

/// The values are the game's.
enum class TeleportType { SeamlessLevel, ActiveTrigger, Dungeon, Respawn, SceneLoad };
constexpr auto enumNames(TeleportType /*tag*/) {
    return std::array{"seamless_level", "active_trigger", "dungeon", "respawn", "scene_load"};
}

/// A row of reasons.yaml.
struct Reason {
    int id = 0;
    std::string name;
    TeleportType type = TeleportType::SeamlessLevel;
    bool asksForBlack = false;

    bool operator==(const Reason&) const = default;
};

/// An unknown reason is carried out as this one.
inline constexpr const char* fallbackReasonName = "gm";

std::vector<Reason> defaultReasons();

} // namespace waygate
