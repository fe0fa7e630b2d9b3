#include "runtime/travel/travel_rules.h"

namespace waygate {
namespace {

TravelDecision decideServerTravel(bool skipNotify, const TravelState& state, const TravelConstants& constants) {
    const WorldSettings& world = state.world;
    if (world.useSeamlessTravel && world.playInEditor && !world.multiProcess) {
        return TravelDecision::Refused;
    }
    if (state.serverTravelPending || (state.inSeamlessTravel && !skipNotify)) {
        return TravelDecision::Ignored;
    }
    // The engine's clock is a float, so an old world gets a hard travel to reset it.
    const bool seamless = !skipNotify && world.useSeamlessTravel && world.uptimeS < constants.seamlessMaxUptimeS;
    return seamless ? TravelDecision::Seamless : TravelDecision::Hard;
}

bool isMarked(const Actor& actor, TravelHop hop, bool onServer) {
    const KeepAt thisHop = hop == TravelHop::ToTransition ? KeepAt::Transition : KeepAt::Destination;
    return actor.keep == KeepAt::Both || actor.keep == thisHop || actor.controller == ControllerOf::Player ||
           (actor.controller == ControllerOf::Bot && onServer);
}

} // namespace

TravelDecision decideTravel(const steps::Travel& call, const TravelState& state, const TravelConstants& constants) {
    if (call.call == TravelCall::ServerTravel) {
        return decideServerTravel(call.skipNotify, state, constants);
    }
    const bool seamless = call.call == TravelCall::ClientTravel && call.seamless && call.relative;
    return seamless ? TravelDecision::Seamless : TravelDecision::Hard;
}

TravelHop firstHop(std::string_view current, std::string_view transition, std::string_view destination) {
    const bool direct = !transition.empty() && (current == transition || destination == transition);
    return direct ? TravelHop::ToDestination : TravelHop::ToTransition;
}

ActorFate fateOf(const Actor& actor, TravelHop hop, bool onServer) {
    const bool marked = isMarked(actor, hop, onServer);
    const bool movable = actor.sublevel.empty() && !actor.levelScript;
    // The server owns such an actor, and has not said that it is gone.
    const bool awaitsServer = actor.remote && !actor.dormant && !actor.placed;
    if (movable && (marked || awaitsServer)) {
        return ActorFate::Travels;
    }
    return marked ? ActorFate::EndsPlayThoughMarked : ActorFate::EndsPlay;
}

} // namespace waygate
