#pragma once

#include <array>
#include <string>

namespace waygate {

enum class TravelCall { OpenLevel, ClientTravel, ServerTravel };
constexpr auto enumNames(TravelCall /*tag*/) {
    return std::array{"open_level", "client_travel", "server_travel"};
}

namespace steps {

struct Travel {
    TravelCall call = TravelCall::OpenLevel;
    std::string level;
    bool seamless = false;
    bool relative = false;
    bool skipNotify = false;
    bool fail = false; ///< the destination's package does not load
    bool operator==(const Travel&) const = default;
};

} // namespace steps

struct WorldSettings {
    bool useSeamlessTravel = false;
    double uptimeS = 0;
    bool playInEditor = false;
    bool multiProcess = false;

    bool operator==(const WorldSettings&) const = default;
};

} // namespace waygate
