#pragma once

#include "runtime/config/constants.h"
#include "runtime/config/level.h"
#include "runtime/config/travel_call.h"

namespace waygate {

// How the engine decides a map travel. A game can ask these before it travels; the simulator obeys them.

enum class TravelDecision { Hard, Seamless, Ignored, Refused };

struct TravelState {
    WorldSettings world; ///< with the uptime as it is now
    bool serverTravelPending = false;
    bool inSeamlessTravel = false;
};

TravelDecision decideTravel(const steps::Travel& call, const TravelState& state, const TravelConstants& constants);

enum class TravelHop { ToTransition, ToDestination };

/// Two hops keep the two large maps from being in memory together; one is enough if either end is the small one.
TravelHop firstHop(std::string_view current, std::string_view transition, std::string_view destination);

enum class ActorFate { Travels, EndsPlay, EndsPlayThoughMarked };

/// The keep rule, which is asked at each hop of a seamless travel.
ActorFate fateOf(const Actor& actor, TravelHop hop, bool onServer);

} // namespace waygate
