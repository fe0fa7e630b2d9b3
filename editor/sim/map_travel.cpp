#include "editor/sim/map_travel.h"

#include "runtime/ports/context.h"

namespace waygate::sim {
namespace {

std::string packageOf(const std::string& level) {
    return "/Game/Maps/" + level;
}

std::string worldPathOf(const std::string& level) {
    return level.empty() ? "/Temp/Untitled_0.Untitled" : packageOf(level) + "." + level;
}

} // namespace

MapTravel::MapTravel(Player& player, Server& server, const Project& project, const WorldSettings& world)
    : player_(player), machine_(player.machine), server_(server), project_(project), world_(world) {}

void MapTravel::call(const steps::Travel& travel, const std::vector<MapTravel*>& clients) {
    const bool onServer = travel.call == TravelCall::ServerTravel;
    if (state_ == State::Hard && !onServer) {
        // A hard load blocks the game, so the call can only be made after it.
        blockedCalls_.emplace_back([this, travel] { call(travel, {}); });
        return;
    }
    const TravelDecision decision = decideTravel(travel, stateNow(), project_.constants.travel);
    if (decision == TravelDecision::Refused) {
        machine_.note(EventKind::TravelRefused);
        return;
    }
    if (decision == TravelDecision::Ignored) {
        machine_.note(EventKind::TravelIgnored,
                      {{Field::Level, travel.level},
                       {Field::Cause, state_ == State::Seamless ? "in_seamless_travel" : "pending"}});
        return;
    }
    if (onServer) {
        serverTravelAskedMs_ = machine_.nowMs();
        takeAlong(travel, decision == TravelDecision::Seamless, clients);
    }
    if (decision == TravelDecision::Seamless) {
        travelSeamlessly(travel, onServer);
    } else {
        travelHard(travel);
    }
}

TravelState MapTravel::stateNow() const {
    TravelState state{world_, state_ == State::Hard || serverTravelAskedMs_ == machine_.nowMs(),
                      state_ == State::Seamless};
    state.world.uptimeS += static_cast<double>(machine_.nowMs() - worldBornMs_) / 1000;
    return state;
}

void MapTravel::takeAlong(const steps::Travel& travel, bool seamless, const std::vector<MapTravel*>& clients) {
    if (!travel.skipNotify) {
        machine_.note(EventKind::ServerTravelProcessed, {{Field::Url, packageOf(travel.level)}});
    }
    for (MapTravel* client : clients) {
        if (travel.skipNotify) {
            server_.disconnect(client->player_);
        } else {
            const steps::Travel follow{TravelCall::ClientTravel, travel.level, seamless, true, false, travel.fail};
            client->player_.link.send(std::nullopt, [client, follow] { client->call(follow, {}); });
        }
    }
}

void MapTravel::leaveWorld(State state, const std::string& destination) {
    gatherActors();
    state_ = state;
    startedMs_ = machine_.nowMs();
    player_.client->beginMapTravel();
    player_.sequencer.unloadTransitionLevel();
    player_.world.leave();
    server_.noteTravel(player_, destination);
}

void MapTravel::travelHard(const steps::Travel& travel) {
    machine_.note(EventKind::Browse, {{Field::Url, packageOf(travel.level)}});
    machine_.note(EventKind::MapLoadStarted, {{Field::Url, packageOf(travel.level)}});
    leaveWorld(State::Hard, travel.level);
    player_.link.setUp(false);
    for (const Actor& actor : std::exchange(actors_, {})) {
        machine_.note(EventKind::ActorEndedPlay, {{Field::Actor, actor.id}, {Field::Cause, "level transition"}});
    }
    machine_.after(Machine::Channel::Travel, machine_.timings.levelLoadMs, HostTask::Streaming, [this, travel] {
        if (travel.fail) {
            fail(travel.level);
            return;
        }
        machine_.note(EventKind::WorldBroughtUp, {{Field::Map, worldPathOf(travel.level)}});
        arrive(travel.level);
    });
}

void MapTravel::travelSeamlessly(const steps::Travel& travel, bool onServer) {
    machine_.note(EventKind::SeamlessTravelStarted, {{Field::Url, packageOf(travel.level)}});
    leaveWorld(State::Seamless, travel.level);
    if (firstHop(map_, project_.transitionLevel, travel.level) == TravelHop::ToDestination) {
        finishSeamlessly(travel, onServer);
        return;
    }
    // The transition map is small: a tenth of a level.
    machine_.after(Machine::Channel::Travel, machine_.timings.levelLoadMs / 10, HostTask::Streaming,
                   [this, travel, onServer] {
                       hop(TravelHop::ToTransition, onServer);
                       map_ = project_.transitionLevel;
                       machine_.note(EventKind::WorldBroughtUp, {{Field::Map, worldPathOf(map_)}});
                       finishSeamlessly(travel, onServer);
                   });
}

void MapTravel::finishSeamlessly(const steps::Travel& travel, bool onServer) {
    machine_.after(Machine::Channel::Travel, machine_.timings.levelLoadMs, HostTask::Streaming,
                   [this, travel, onServer] {
                       if (travel.fail) {
                           fail(travel.level);
                           return;
                       }
                       hop(TravelHop::ToDestination, onServer);
                       machine_.note(EventKind::WorldBroughtUp, {{Field::Map, worldPathOf(travel.level)}});
                       arrive(travel.level);
                       if (onServer) {
                           machine_.note(EventKind::SeamlessPlayerHandled, {{Field::Player, player_.id}});
                       }
                   });
}

void MapTravel::hop(TravelHop which, bool onServer) {
    std::vector<std::string> kept;
    std::erase_if(actors_, [&](const Actor& actor) {
        const ActorFate fate = fateOf(actor, which, onServer);
        if (fate == ActorFate::Travels) {
            kept.push_back(actor.id);
            return false;
        }
        if (fate == ActorFate::EndsPlayThoughMarked) {
            machine_.note(EventKind::ActorNotKept,
                          {{Field::Actor, actor.id}, {Field::Level, actor.sublevel.empty() ? map_ : actor.sublevel}});
        }
        machine_.note(EventKind::ActorEndedPlay, {{Field::Actor, actor.id}, {Field::Cause, "level transition"}});
        return true;
    });
    machine_.note(EventKind::ActorsKept, {{Field::Names, joinNames(kept)}});
}

void MapTravel::noteFailure(const char* type, const std::string& level) {
    machine_.note(EventKind::TravelFailure,
                  {{Field::Type, type}, {Field::Cause, "Failed to load package '" + packageOf(level) + "'"}});
}

void MapTravel::fail(const std::string& level) {
    // The engine reports a hard travel's failure only once it has loaded the default map.
    if (state_ == State::Hard) {
        blockedCalls_.insert(blockedCalls_.begin(), [this, level] { noteFailure("ClientTravelFailure", level); });
    } else {
        noteFailure("PackageMissing", level);
    }
    const Level* fallback = findById(project_.levels, project_.defaultLevel);
    travelHard({TravelCall::OpenLevel, (fallback ? *fallback : project_.levels.front()).id});
}

void MapTravel::arrive(const std::string& level) {
    player_.world.enter(level);
    player_.client->endMapTravel(level, {standingAtBorn(*player_.world.level(), project_.constants)});
    player_.character.holdUntilStreamed();
    if (state_ == State::Hard) {
        machine_.note(EventKind::MapLoadFinished, {{Field::Seconds, secondsTaken()}, {Field::Map, packageOf(level)}});
        player_.link.setUp(!server_.hasLost(player_));
        world_.uptimeS = 0;
        worldBornMs_ = machine_.nowMs();
    } else {
        machine_.note(EventKind::SeamlessTravelFinished, {{Field::Seconds, secondsTaken()}});
    }
    state_ = State::Idle;
    for (const auto& blocked : std::exchange(blockedCalls_, {})) {
        blocked();
    }
}

void MapTravel::gatherActors() {
    const Level* level = player_.world.level();
    if (!level) {
        return;
    }
    map_ = level->id;
    for (const Actor& actor : level->actors) {
        if (!findById(actors_, actor.id)) {
            actors_.push_back(actor);
        }
    }
}

double MapTravel::secondsTaken() const {
    return static_cast<double>(machine_.nowMs() - startedMs_) / 1000;
}

} // namespace waygate::sim
