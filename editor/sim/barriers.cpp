#include "editor/sim/barriers.h"

namespace waygate::sim {

void Barriers::arrive(Player& player, std::int64_t serverMoveVersion) {
    for (std::vector<Member>& members : waiting_) {
        for (Member& member : members) {
            if (member.player == &player && member.serverMoveVersion == serverMoveVersion) {
                member.ready = true;
                openThoseComplete();
                return;
            }
        }
    }
    player.tell(LinkMessage::LoadDoneAnswer, LoadDoneAnswer{serverMoveVersion});
}

void Barriers::release(const Player& player) {
    for (std::vector<Member>& members : waiting_) {
        for (Member& member : members) {
            member.released = member.released || member.player == &player;
        }
    }
    openThoseComplete();
}

void Barriers::openThoseComplete() {
    std::erase_if(waiting_, [](const std::vector<Member>& members) {
        if (!std::ranges::all_of(members, [](const Member& member) { return member.ready || member.released; })) {
            return false;
        }
        for (const Member& member : members) {
            if (member.ready) {
                member.player->tell(LinkMessage::LoadDoneAnswer, LoadDoneAnswer{member.serverMoveVersion});
            }
        }
        return true;
    });
}

} // namespace waygate::sim
