#pragma once

#include "editor/sim/player.h"

namespace waygate::sim {

/// The server's side of LoadDone: the members of a teleport are answered together, once each is ready or released.
class Barriers {
public:
    struct Member {
        Player* player = nullptr;
        std::int64_t serverMoveVersion = 0;
        bool ready = false;
        bool released = false;
    };

    void add(std::vector<Member> members) { waiting_.push_back(std::move(members)); }
    /// Takes a LoadDone. A duplicate changes nothing while others are awaited, and is answered again afterwards.
    void arrive(Player& player, std::int64_t serverMoveVersion);
    /// Stops every barrier from waiting for this player.
    void release(const Player& player);

private:
    void openThoseComplete();

    std::vector<std::vector<Member>> waiting_;
};

} // namespace waygate::sim
