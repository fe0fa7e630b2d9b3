#include "editor/sim/server.h"

namespace waygate::sim {
namespace {

constexpr int retcodeNoDestination = 2;

} // namespace

void Server::admit(Player& player) {
    seats_.push_back({&player, player.world.level()->id});
    chooseHost();
}

void Server::teleport(const std::vector<Player*>& party, const steps::Teleport& order) {
    TeleportNotice notice;
    notice.reason = order.reason;
    notice.level = order.level.empty() ? seats_[party.front()->index].level : order.level;
    notice.target = {order.position, order.yawDeg};
    notice.showInfo = order.showInfo;
    notice.flow = order.flow;
    std::vector<std::pair<Player*, TeleportNotice>> notices;
    for (Player* member : party) {
        Seat& seat = seats_[member->index];
        if (notice.level != seat.level && order.reason != "dungeon_exit") {
            seat.entrances[notice.level] = returnPlaceOf(seat);
        }
        notices.emplace_back(member, notice);
    }
    announce(std::move(notices));
}

void Server::receive(Player& from, const NodeUse& request) {
    const Node& node = *request.node;
    const std::int64_t teleportId = teleportIdOf(*request.level, node);
    const int retcode = retcodeFor(seats_[from.index], request);
    from.tell(LinkMessage::TeleportAnswer, TeleportAnswer{teleportId, retcode});
    if (retcode != 0) {
        return;
    }
    std::vector<std::pair<Player*, TeleportNotice>> notices;
    const Place leadersDestination = *destinationOf(seats_[from.index], request);
    for (Player* member : request.party) {
        Seat& seat = seats_[member->index];
        const Place destination = destinationOf(seat, request).value_or(leadersDestination);
        const bool staysInside = destination.level == seat.level && seat.entrances.contains(seat.level);
        const bool enters = node.kind == NodeKind::TeleportDungeon || destination.level != seat.level;
        if (node.kind != NodeKind::ExitDungeon && enters && !staysInside) {
            seat.entrances[destination.level] = returnPlaceOf(seat);
        }
        TeleportNotice notice;
        notice.reason = reasonOf(node);
        notice.level = destination.level;
        notice.target = destination.pose;
        notice.showInfo = node.showInfo;
        notice.flow = node.flow;
        notice.teleportId = member == &from ? std::optional(teleportId) : std::nullopt;
        notices.emplace_back(member, std::move(notice));
    }
    announce(std::move(notices));
}

void Server::receive(Player& from, const LoadDoneRequest& request) {
    Seat& seat = seats_[from.index];
    if (request.serverMoveVersion == seat.serverMoveVersion) {
        setHostMark(seat, false);
        chooseHost();
    }
    barriers_.arrive(from, request.serverMoveVersion);
}

void Server::receive(Player& from, const RebornRequest& request) {
    const steps::ServerPoint& point = seats_[from.index].rebornPoint;
    from.tell(LinkMessage::RebornAnswer, RebornAnswer{request.serial, point.position, point.yawDeg});
}

void Server::tellOfEntity(Player& player, const steps::Entity& entity) {
    const std::string& level = entity.level.empty() ? seats_[player.index].level : entity.level;
    player.tell(std::nullopt, EntityMessage{entity.op, entity.id, level, entity.position});
}

void Server::disconnect(Player& player) {
    if (std::exchange(seats_[player.index].lost, true)) {
        return;
    }
    player.link.setUp(false);
    player.machine.note(EventKind::NetworkFailure, {{Field::Name, "GameNetDriver"},
                                                    {Field::Type, "ConnectionLost"},
                                                    {Field::Cause, "Your connection to the host has been lost."}});
    player.client->receive(ConnectionLost{});
    barriers_.release(player);
    chooseHost();
}

void Server::noteTravel(const Player& player, const std::string& level) {
    Seat& seat = seats_[player.index];
    seat.level = level;
    seat.voidUpToVersion = seat.serverMoveVersion;
    barriers_.release(player);
    setHostMark(seat, false);
    chooseHost();
}

int Server::retcodeFor(Seat& seat, const NodeUse& request) const {
    if (seat.refusal.count > 0) {
        --seat.refusal.count;
        return seat.refusal.retcode;
    }
    return destinationOf(seat, request) ? 0 : retcodeNoDestination;
}

std::optional<Server::Place> Server::destinationOf(const Seat& seat, const NodeUse& request) const {
    if (const std::optional<Target>& target = request.node->target) {
        const Level* level = target->level.empty() ? request.level : findById(project_.levels, target->level);
        return level ? std::optional(Place{level->id, {target->position, target->yawDeg}}) : std::nullopt;
    }
    const auto entrance = seat.entrances.find(request.level->id);
    return entrance == seat.entrances.end() ? std::nullopt : std::optional(entrance->second);
}

Server::Place Server::returnPlaceOf(const Seat& seat) const {
    // A player who entered in mid-air or on a ledge would be stranded by the probe on the way back.
    const CollisionWorld* collision = worlds_.find(seat.level);
    const Player& player = *seat.player;
    if (collision && player.client->level() == seat.level) {
        const Pose safe = player.client->safePoint();
        for (const Pose& pose : {player.character.isOnGround() ? player.character.pose() : safe, safe}) {
            const ProbeGrid grid = project_.constants.groundProbe.gridAt(pose.position);
            if (collision->castGrid(grid, Solids::StaticOnly) == allRaysHit) {
                return {seat.level, pose};
            }
        }
    }
    return {seat.level, {standingAtBorn(*findById(project_.levels, seat.level), project_.constants)}};
}

void Server::announce(std::vector<std::pair<Player*, TeleportNotice>> notices) {
    std::erase_if(notices, [this](const auto& entry) { return !entry.first->link.isUp(); });
    std::vector<std::string> names;
    std::vector<Barriers::Member> members;
    for (auto& [player, notice] : notices) {
        Seat& seat = seats_[player->index];
        seat.level = notice.level;
        notice.player = player->id;
        notice.serverMoveVersion = ++seat.serverMoveVersion;
        names.push_back(player->id);
        members.push_back({player, notice.serverMoveVersion});
        setHostMark(seat, true);
    }
    const std::int64_t party = names.size() > 1 ? ++lastParty_ : 0;
    for (auto& [player, notice] : notices) {
        notice.party = party;
        notice.members = party == 0 ? std::vector<std::string>() : names;
        tellOwner(seats_[player->index], notice);
        // Only a player's own notices use up its injected faults.
        for (const Seat& seat : seats_) {
            if (seat.player != player) {
                seat.player->tell(std::nullopt, notice);
            }
        }
    }
    for (const Barriers::Member& member : members) {
        barriers_.release(*member.player);
    }
    barriers_.add(std::move(members));
    chooseHost();
}

void Server::tellOwner(Seat& seat, const TeleportNotice& notice) {
    seat.player->link.send(LinkMessage::Notice, [&seat, notice] {
        if (notice.serverMoveVersion > seat.voidUpToVersion) {
            seat.player->client->receive(notice);
        }
    });
}

void Server::setHostMark(Seat& seat, bool marked) {
    if (marked != std::exchange(seat.hostMark, marked)) {
        seat.player->machine.note(marked ? EventKind::HostMarkSet : EventKind::HostMarkCleared);
    }
}

void Server::chooseHost() {
    const auto eligible = [](const Seat& seat) { return !seat.hostMark && !seat.lost; };
    if (host_ && eligible(seats_[host_->index])) {
        return;
    }
    const auto seat = std::ranges::find_if(seats_, eligible);
    host_ = seat == seats_.end() ? nullptr : seat->player;
    if (host_) {
        seat->player->machine.note(EventKind::HostChosen);
    }
}

} // namespace waygate::sim
