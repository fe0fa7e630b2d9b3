#include "editor/sim/player.h"

namespace waygate::sim {

Player::Player(SharedState& session, std::uint16_t sourceIndex, const Project& project, const ProjectWorlds& worlds,
               const Scenario& scenario, const ScenarioPlayer& definition, ServerPort& server)
    : id(definition.id), index(sourceIndex),
      machine(session, sourceIndex,
              {definition.latencyMs.value_or(scenario.latencyMs), definition.cellLoadMs.value_or(scenario.cellLoadMs),
               definition.levelLoadMs.value_or(scenario.levelLoadMs)}),
      world(machine, project, worlds), character(machine, world, project.constants), server_(server) {
    world.enter(scenario.level);
    const Pose start{definition.position.value_or(standingAtBorn(*world.level(), project.constants)),
                     definition.yawDeg};
    // The session's first event has to come before those of its cells.
    const std::size_t firstEvent = session.events.size();
    character.spawn(start);
    const std::size_t cellEvents = session.events.size() - firstEvent;
    const std::shared_ptr<const Project> borrowed(std::shared_ptr<void>(), &project);
    client.emplace(borrowed, Ports{machine, world, character, *this, screen, sequencer, machine}, id, scenario.level);
    machine.connect(*client);
    const std::span own = std::span(session.events).subspan(firstEvent);
    std::ranges::rotate(own, own.begin() + static_cast<std::ptrdiff_t>(cellEvents));
}

void Player::use(NodeUse nodeUse) {
    nodeUse_ = std::move(nodeUse);
    client->requestTeleport(teleportIdOf(*nodeUse_.level, *nodeUse_.node));
}

void Player::send(const ClientMessage& message) {
    if (const auto* loadDone = std::get_if<LoadDoneRequest>(&message)) {
        link.send(LinkMessage::LoadDone, [this, request = *loadDone] { server_.receive(*this, request); });
    } else if (const auto* reborn = std::get_if<RebornRequest>(&message)) {
        link.send(LinkMessage::RebornRequest, [this, request = *reborn] { server_.receive(*this, request); });
    } else {
        link.send(LinkMessage::TeleportRequest, [this, request = nodeUse_] { server_.receive(*this, request); });
    }
}

void Player::tell(std::optional<LinkMessage> kind, ServerMessage message) {
    link.send(kind, [this, message = std::move(message)] { client->receive(message); });
}

Millis Player::nextWakeMs() const {
    if (!character.isAtRest()) {
        return machine.nowMs();
    }
    return std::min({machine.nextWorkMs(), world.cells().nextLoadMs(), client->nextWakeMs()});
}

} // namespace waygate::sim
