#pragma once

#include "editor/sim/barriers.h"

namespace waygate::sim {

/// The game's server, as far as teleports and reborns need one.
class Server : public ServerPort {
public:
    Server(const Project& project, const ProjectWorlds& worlds) : project_(project), worlds_(worlds) {}

    /// Adds a player. Players must be added in the order of their indices.
    void admit(Player& player);
    void teleport(const std::vector<Player*>& party, const steps::Teleport& order);
    void tellOfEntity(Player& player, const steps::Entity& entity);
    void setRebornPoint(const Player& player, const steps::ServerPoint& point) {
        accounts_[player.index].rebornPoint = point;
    }
    void refuseNext(const Player& player, const steps::Refuse& refusal) { accounts_[player.index].refusal = refusal; }
    void disconnect(Player& player);
    /// Notes that the player has gone on a map travel, so that nobody waits for its LoadDone.
    void noteTravel(const Player& player, const std::string& level);

    void receive(Player& from, const NodeUse& request) override;
    void receive(Player& from, const LoadDoneRequest& request) override;
    void receive(Player& from, const RebornRequest& request) override;

    [[nodiscard]] bool hasLost(const Player& player) const { return accounts_[player.index].lost; }

private:
    struct Place {
        std::string level;
        Pose pose;
    };
    /// What the server knows of one player.
    struct Account {
        Player* player = nullptr;
        std::string level;
        std::int64_t serverMoveVersion = 0;
        std::int64_t voidUpToVersion = 0; ///< a map travel overtook these notices
        bool hostMark = false;            ///< from a notice until its LoadDone, this player cannot be chosen as host
        bool lost = false;
        steps::ServerPoint rebornPoint;
        steps::Refuse refusal{0, 0};
        std::map<std::string, Place> entrances; ///< by the level that was entered
    };

    [[nodiscard]] int retcodeFor(Account& account, const NodeUse& request) const;
    [[nodiscard]] std::optional<Place> destinationOf(const Account& account, const NodeUse& request) const;
    [[nodiscard]] Place returnPlaceOf(const Account& account) const;
    void announce(std::vector<std::pair<Player*, TeleportNotice>> notices);
    void tellOwner(Account& account, TeleportNotice notice);
    void setHostMark(Account& account, bool marked);
    void chooseHost();

    const Project& project_;
    const ProjectWorlds& worlds_;
    std::vector<Account> accounts_;
    Barriers barriers_;
    std::int64_t lastParty_ = 0;
    const Player* host_ = nullptr;
};

} // namespace waygate::sim
