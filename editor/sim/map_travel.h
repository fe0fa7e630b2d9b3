#pragma once

#include "editor/sim/server.h"
#include "runtime/travel/travel_rules.h"

namespace waygate::sim {

/// The engine's map travel on one machine, with the engine's own log lines.
class MapTravel {
public:
    MapTravel(Player& player, Server& server, const Project& project, const WorldSettings& world);

    /// Makes one travel call. `clients` are the other machines, which a server's travel takes along.
    void call(const steps::Travel& travel, const std::vector<MapTravel*>& clients);

private:
    enum class State { Idle, Hard, Seamless };

    [[nodiscard]] TravelState stateNow() const;
    void takeAlong(const steps::Travel& travel, bool seamless, const std::vector<MapTravel*>& clients);
    void leaveWorld(State state, const std::string& destination);
    void travelHard(const steps::Travel& travel);
    void travelSeamlessly(const steps::Travel& travel, bool onServer);
    void finishSeamlessly(const steps::Travel& travel, bool onServer);
    void hop(TravelHop which, bool onServer);
    void noteFailure(const char* type, const std::string& level);
    void fail(const std::string& level);
    void arrive(const std::string& level);
    void gatherActors();
    [[nodiscard]] double secondsTaken() const;

    Player& player_;
    Machine& machine_;
    Server& server_;
    const Project& project_;
    WorldSettings world_;
    State state_ = State::Idle;
    std::string map_;           ///< the one that is up, or was last
    std::vector<Actor> actors_; ///< those that came along from earlier maps; during a travel, all that live
    Millis startedMs_ = 0;
    Millis worldBornMs_ = 0;
    std::optional<Millis> serverTravelAskedMs_;
    std::vector<std::function<void()>> blockedCalls_;
};

} // namespace waygate::sim
