#include "tests/runtime/rules/playground.h"

#include "editor/sim/simulation.h"
#include "editor/world/project_worlds.h"

namespace waygate::test {
namespace {

Geometry slab(std::string id, Vec3 center, Vec3 size) {
    return {.id = std::move(id), .box = Box{center, size}};
}

Level roadLevel() {
    Level road{.id = "road", .born = {-700, 0, 0}, .minZCm = -2000, .streaming = Streaming{1600, 2400}};
    road.geometry = {slab("asphalt", {0, 0, -50}, {40000, 3000, 100}), slab("awning", {15000, 0, 500}, {400, 400, 10}),
                     slab("banner", {15600, 0, 500}, {100, 100, 10})};
    road.geometry[1].cullable = road.geometry[2].cullable = true;
    road.nodes = {{.id = "east", .target = Target{"", farAway}, .teleportId = 1},
                  {.id = "west", .target = Target{"", {-15000, 0, standingZ}}, .teleportId = 2},
                  {.id = "gate", .kind = NodeKind::TeleportDungeon, .target = Target{"yard", {-2000, 0, standingZ}}}};
    road.actors = {{.id = "score", .keep = KeepAt::Both},
                   {.id = "flag", .keep = KeepAt::Transition},
                   {.id = "map", .keep = KeepAt::Destination},
                   {.id = "bot", .controller = ControllerOf::Bot},
                   {.id = "barrel", .keep = KeepAt::Both, .sublevel = "props"}};
    return road;
}

Level yardLevel() {
    Level yard{.id = "yard", .born = {-2500, 500, 0}, .minZCm = -2000};
    yard.geometry = {slab("floor", {0, 0, -50}, {6000, 3000, 100}), slab("wall", {-1000, -1000, 150}, {20, 600, 300}),
                     slab("kerb", {-1000, 1000, 15}, {400, 400, 30}), slab("lift", {2000, -1000, 5}, {600, 600, 10}),
                     slab("ledge", {-3700, 0, -50}, {600, 600, 100})};
    yard.geometry[3].movable = true;
    yard.rebornAreas = {{"small", {{2000, 0, 200}, {800, 800, 400}}, Vec3{-9000, 0, standingZ}},
                        {"large", {{1500, 0, 200}, {3000, 3000, 400}}, Vec3{1000, 9000, standingZ}, 200}};
    yard.killVolumes = {{"pond", {{0, -5000, -1000}, {2000, 2000, 10}}, 1}};
    yard.nodes = {{.id = "exit", .kind = NodeKind::ExitDungeon}};
    return yard;
}

} // namespace

std::vector<Event> Played::all(K kind, std::string_view player) const {
    std::vector<Event> found;
    for (const Event& event : simulation.recording.events) {
        if (event.kind == kind && simulation.recording.sources[event.source].player == player) {
            found.push_back(event);
        }
    }
    return found;
}

Times Played::times(K kind, std::string_view player) const {
    Times found;
    for (const Event& event : all(kind, player)) {
        found.push_back(event.timeMs);
    }
    return found;
}

Words Played::words(K kind, Field field, std::string_view player) const {
    Words found;
    for (const Event& event : all(kind, player)) {
        found.emplace_back(event.text(field));
    }
    return found;
}

Millis Played::at(K kind, std::string_view player) const {
    const Times found = times(kind, player);
    return found.size() == 1 ? found.front() : -1;
}

bool Played::inOrder(std::initializer_list<K> kinds) const {
    const std::vector<Event>& events = simulation.recording.events;
    auto previous = events.begin();
    return std::ranges::all_of(kinds, [&](K kind) {
        const auto first = std::ranges::find(events, kind, &Event::kind);
        return first != events.end() && std::exchange(previous, first) <= first;
    });
}

bool Played::endsFree() const {
    return std::ranges::all_of(simulation.players, [this](const PlayerEndState& player) {
        const auto balanced = [&](K opened, K closed) {
            return all(opened, player.id).size() == all(closed, player.id).size();
        };
        return !player.locked && player.covers.empty() && !has(K::EngineBreach, player.id) &&
               balanced(K::TransitionEntered, K::TransitionLeft) && balanced(K::PropsHidden, K::PropsShown);
    });
}

Playground::Playground() {
    project.levels = {roadLevel(), yardLevel()};
    project.rebornRules = {{1, RebornLocation::Server}};
    scenario.latencyMs = 0;
    scenario.durationMs = 20000;
    on("road", {0, 0, standingZ});
}

Playground& Playground::on(std::string level, Vec3 position) {
    scenario.level = std::move(level);
    scenario.players = {{.id = "a", .position = position, .yawDeg = 30}};
    return *this;
}

Playground& Playground::at(Millis timeMs, StepAction action, std::vector<std::string> players) {
    scenario.steps.push_back({timeMs, std::move(action), std::move(players)});
    return *this;
}

Playground& Playground::withPartner(Millis cellLoadMs) {
    scenario.players.push_back({.id = "b", .position = Vec3{300, 0, standingZ}, .cellLoadMs = cellLoadMs});
    return *this;
}

Playground& Playground::lasting(Millis durationMs) {
    scenario.durationMs = durationMs;
    return *this;
}

Played Playground::play(const SimulationOptions& options) const {
    return Played(*simulate(project, *ProjectWorlds::load(project, {}), scenario, options));
}

steps::Teleport quest(Vec3 target, std::string level) {
    return {"quest", target, std::move(level)};
}

steps::Teleport portal(Vec3 target, ShowInfo showInfo, std::string level) {
    return {"portal", target, std::move(level), 0, showInfo};
}

} // namespace waygate::test
