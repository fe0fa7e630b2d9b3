#include "editor/sim/server.h"

namespace waygate::sim {
namespace {

constexpr int retcodeNoDestination = 2;

/// Sends a run of other players' notices as one message. Only a player's own notices use up its injected faults.
void tellOfMirrors(Player& player, const std::shared_ptr<const std::vector<TeleportNotice>>& notices, std::size_t first,
                   std::size_t end) {
    if (first < end) {
        player.link.send(std::nullopt, [&player, notices, first, end] {
            for (std::size_t index = first; index < end; ++index) {
                player.client->receive((*notices)[index]);
            }
        });
    }
}

} // namespace

void Server::admit(Player& player) {
    accounts_.push_back({&player, player.world.level()->id});
    chooseHost();
}

void Server::teleport(const std::vector<Player*>& party, const steps::Teleport& order) {
    TeleportNotice notice;
    notice.reason = order.reason;
    notice.level = order.level.empty() ? accounts_[party.front()->index].level : order.level;
    notice.target = {order.position, order.yawDeg};
    notice.showInfo = order.showInfo;
    notice.flow = order.flow;
    std::vector<std::pair<Player*, TeleportNotice>> notices;
    for (Player* member : party) {
        Account& account = accounts_[member->index];
        if (notice.level != account.level && order.reason != "dungeon_exit") {
            account.entrances[notice.level] = returnPlaceOf(account);
        }
        notices.emplace_back(member, notice);
    }
    announce(std::move(notices));
}

void Server::receive(Player& from, const NodeUse& request) {
    const Node& node = *request.node;
    const std::int64_t teleportId = teleportIdOf(*request.level, node);
    const int retcode = retcodeFor(accounts_[from.index], request);
    from.tell(LinkMessage::TeleportAnswer, TeleportAnswer{teleportId, retcode});
    if (retcode != 0) {
        return;
    }
    std::vector<std::pair<Player*, TeleportNotice>> notices;
    const Place leadersDestination = *destinationOf(accounts_[from.index], request);
    for (Player* member : request.party) {
        Account& account = accounts_[member->index];
        const Place destination = destinationOf(account, request).value_or(leadersDestination);
        const bool staysInside = destination.level == account.level && account.entrances.contains(account.level);
        const bool enters = node.kind == NodeKind::TeleportDungeon || destination.level != account.level;
        if (node.kind != NodeKind::ExitDungeon && enters && !staysInside) {
            account.entrances[destination.level] = returnPlaceOf(account);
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
    Account& account = accounts_[from.index];
    if (request.serverMoveVersion == account.serverMoveVersion) {
        setHostMark(account, false);
        chooseHost();
    }
    barriers_.arrive(from, request.serverMoveVersion);
}

void Server::receive(Player& from, const RebornRequest& /*request*/) {
    const steps::ServerPoint& point = accounts_[from.index].rebornPoint;
    from.tell(LinkMessage::RebornAnswer, RebornAnswer{.position = point.position, .yawDeg = point.yawDeg});
}

void Server::tellOfEntity(Player& player, const steps::Entity& entity) {
    const std::string& level = entity.level.empty() ? accounts_[player.index].level : entity.level;
    player.tell(std::nullopt, EntityMessage{entity.op, entity.id, level, entity.position});
}

void Server::disconnect(Player& player) {
    if (std::exchange(accounts_[player.index].lost, true)) {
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
    Account& account = accounts_[player.index];
    account.level = level;
    account.voidUpToVersion = account.serverMoveVersion;
    barriers_.release(player);
    setHostMark(account, false);
    chooseHost();
}

int Server::retcodeFor(Account& account, const NodeUse& request) const {
    if (account.refusal.count > 0) {
        --account.refusal.count;
        return account.refusal.retcode;
    }
    return destinationOf(account, request) ? 0 : retcodeNoDestination;
}

std::optional<Server::Place> Server::destinationOf(const Account& account, const NodeUse& request) const {
    if (const std::optional<Target>& target = request.node->target) {
        const Level* level = target->level.empty() ? request.level : findById(project_.levels, target->level);
        return level ? std::optional(Place{level->id, {target->position, target->yawDeg}}) : std::nullopt;
    }
    const auto entrance = account.entrances.find(request.level->id);
    return entrance == account.entrances.end() ? std::nullopt : std::optional(entrance->second);
}

Server::Place Server::returnPlaceOf(const Account& account) const {
    // A player who entered in mid-air or on a ledge would be stranded by the probe on the way back.
    const CollisionWorld* collision = worlds_.find(account.level);
    const Player& player = *account.player;
    if (collision && player.client->level() == account.level) {
        const Pose safe = player.client->safePoint();
        for (const Pose& pose : {player.character.isOnGround() ? player.character.pose() : safe, safe}) {
            const ProbeGrid grid = project_.constants.groundProbe.gridAt(pose.position);
            if (collision->castGrid(grid, Solids::StaticOnly) == allRaysHit) {
                return {account.level, pose};
            }
        }
    }
    return {account.level, {standingAtBorn(*findById(project_.levels, account.level), project_.constants)}};
}

void Server::announce(std::vector<std::pair<Player*, TeleportNotice>> notices) {
    std::erase_if(notices, [this](const auto& entry) { return !entry.first->link.isUp(); });
    std::vector<std::string> names;
    std::vector<Barriers::Member> members;
    for (auto& [player, notice] : notices) {
        Account& account = accounts_[player->index];
        account.level = notice.level;
        notice.player = player->id;
        notice.serverMoveVersion = ++account.serverMoveVersion;
        names.push_back(player->id);
        members.push_back({player, notice.serverMoveVersion});
        setHostMark(account, true);
    }
    const std::int64_t party = names.size() > 1 ? ++lastParty_ : 0;
    const auto mirrors = std::make_shared<std::vector<TeleportNotice>>();
    std::vector<std::size_t> ownAt(accounts_.size(), notices.size());
    for (auto& [player, notice] : notices) {
        notice.party = party;
        ownAt[player->index] = mirrors->size();
        // A mirror needs no list of members, whose copies would grow with the cube of the party.
        mirrors->push_back(notice);
        notice.members = party == 0 ? std::vector<std::string>() : names;
    }
    for (Account& account : accounts_) {
        const std::size_t own = ownAt[account.player->index];
        tellOfMirrors(*account.player, mirrors, 0, own);
        if (own < notices.size()) {
            tellOwner(account, std::move(notices[own].second));
            tellOfMirrors(*account.player, mirrors, own + 1, notices.size());
        }
    }
    for (const Barriers::Member& member : members) {
        barriers_.release(*member.player);
    }
    barriers_.add(std::move(members));
    chooseHost();
}

void Server::tellOwner(Account& account, TeleportNotice notice) {
    account.player->link.send(LinkMessage::Notice, [&account, notice = std::move(notice)] {
        if (notice.serverMoveVersion > account.voidUpToVersion) {
            account.player->client->receive(notice);
        }
    });
}

void Server::setHostMark(Account& account, bool marked) {
    if (marked != std::exchange(account.hostMark, marked)) {
        account.player->machine.note(marked ? EventKind::HostMarkSet : EventKind::HostMarkCleared);
    }
}

void Server::chooseHost() {
    const auto eligible = [](const Account& account) { return !account.hostMark && !account.lost; };
    if (host_ && eligible(accounts_[host_->index])) {
        return;
    }
    const auto account = std::ranges::find_if(accounts_, eligible);
    host_ = account == accounts_.end() ? nullptr : account->player;
    if (host_) {
        account->player->machine.note(EventKind::HostChosen);
    }
}

} // namespace waygate::sim
