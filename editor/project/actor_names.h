#pragma once

#include <string>
#include <string_view>

namespace waygate {

// An actor's name is unique only in its sublevel, so `unreal_name` is "/Game/Maps/North:Area_3" where that is known.

inline std::string withSublevel(std::string_view sublevel, std::string_view name) {
    return std::string(sublevel).append(sublevel.empty() ? "" : ":").append(name);
}

inline std::string withoutSublevel(std::string_view unrealName) {
    return std::string(unrealName.substr(unrealName.rfind(':') + 1));
}

} // namespace waygate
