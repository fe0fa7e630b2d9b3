#include "runtime/config/reasons.h"

namespace waygate {

std::vector<Reason> defaultReasons() {
    using enum TeleportType;
    return {
        {0, "waypoint", ActiveTrigger, true},
        {1, "portal", ActiveTrigger, true},
        {2, "revive", Respawn, true},
        {3, "quest", SeamlessLevel, false},
        {4, "dungeon_enter", Dungeon, true},
        {5, "dungeon_exit", Dungeon, true},
        {6, "follow_host", SceneLoad, true},
        {7, "correction", SeamlessLevel, false},
        {8, fallbackReasonName, SeamlessLevel, false},
    };
}

} // namespace waygate
