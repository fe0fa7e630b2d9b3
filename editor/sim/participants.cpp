#include "editor/sim/participants.h"

#include "editor/project/scenario_references.h"

namespace waygate::sim {
namespace {

template <class... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};
template <class... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

/// Looks for the node in `preferred` first, and then in the other levels.
NodeUse findNode(const Project& project, std::string_view nodeId, const Level* preferred) {
    if (const Node* node = preferred ? findById(preferred->nodes, nodeId) : nullptr) {
        return {preferred, node};
    }
    for (const Level& level : project.levels) {
        if (const Node* node = findById(level.nodes, nodeId)) {
            return {&level, node};
        }
    }
    return {};
}

} // namespace

Participants::Participants(SharedState& session, const Project& project, const ProjectWorlds& worlds,
                           const Scenario& scenario)
    : project_(project), server_(project, worlds) {
    for (const ScenarioPlayer& definition : playersOf(scenario)) {
        const auto index = static_cast<std::uint16_t>(players_.size());
        Player& player = *players_.emplace_back(
            std::make_unique<Player>(session, index, project, worlds, scenario, definition, server_));
        server_.admit(player);
        travels_.emplace_back(player, server_, project, scenario.world);
    }
}

void Participants::perform(const Step& step) {
    const std::vector<Player*> party = partyOf(step);
    Player& leader = *party.front();
    const auto* mapTravel = std::get_if<steps::Travel>(&step.action);
    if (const auto* use = std::get_if<steps::UseNode>(&step.action)) {
        NodeUse nodeUse = findNode(project_, use->node, leader.world.level());
        nodeUse.party = party;
        leader.use(std::move(nodeUse));
    } else if (const auto* order = std::get_if<steps::Teleport>(&step.action)) {
        server_.teleport(party, *order);
    } else if (mapTravel && mapTravel->call == TravelCall::ServerTravel) {
        travel(leader, *mapTravel);
    } else {
        for (Player* player : party) {
            performAlone(*player, step.action);
        }
    }
}

std::vector<Player*> Participants::partyOf(const Step& step) const {
    std::vector<Player*> party;
    for (const std::string& id : step.players) {
        Player* player = std::ranges::find(players_, id, &Player::id)->get();
        if (std::ranges::find(party, player) == party.end()) {
            party.push_back(player);
        }
    }
    if (party.empty()) {
        party.push_back(players_.front().get());
    }
    return party;
}

void Participants::travel(const Player& player, const steps::Travel& travel) {
    MapTravel& own = travels_[player.index];
    std::vector<MapTravel*> others;
    for (MapTravel& other : travels_) {
        if (&other != &own) {
            others.push_back(&other);
        }
    }
    own.call(travel, others);
}

void Participants::performAlone(Player& player, const StepAction& action) {
    Timings& timings = player.machine.timings;
    std::visit(Overloaded{
                   [](const steps::UseNode& /*forParty*/) {},
                   [](const steps::Teleport& /*forParty*/) {},
                   [&](const steps::WalkTo& walk) { player.character.walkTo(walk.xCm, walk.yCm); },
                   [&](const steps::Stop& /*step*/) { player.character.stop(); },
                   [&](const steps::Jump& /*step*/) { player.character.jump(); },
                   [&](const steps::Move& move) { player.client->move(move.position); },
                   [&](const steps::Blink& blink) { player.client->blink(blink.position); },
                   [&](const steps::AddBlack& black) { player.client->addBlack(black.owner); },
                   [&](const steps::RemoveBlack& black) { player.client->removeBlack(black.owner); },
                   [&](const steps::Drop& fault) { player.link.inject(fault); },
                   [&](const steps::Delay& fault) { player.link.inject(fault); },
                   [&](const steps::Duplicate& fault) { player.link.inject(fault); },
                   [&](const steps::Hang& fault) { player.machine.hang(fault); },
                   [&](const steps::ServerPoint& point) { server_.setRebornPoint(player, point); },
                   [&](const steps::Travel& mapTravel) { travel(player, mapTravel); },
                   [&](const steps::Disconnect& /*step*/) { server_.disconnect(player); },
                   [&](const steps::TrialCharacter& trial) { player.character.setAvatar(trial.avatar); },
                   [&](const steps::Entity& entity) { server_.tellOfEntity(player, entity); },
                   [&](const steps::Refuse& refusal) { server_.refuseNext(player, refusal); },
                   [&](const steps::Timing& timing) {
                       timings = {timing.latencyMs.value_or(timings.latencyMs),
                                  timing.cellLoadMs.value_or(timings.cellLoadMs),
                                  timing.levelLoadMs.value_or(timings.levelLoadMs)};
                   },
               },
               action);
}

} // namespace waygate::sim
