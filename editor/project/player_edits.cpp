#include "editor/project/player_edits.h"

#include "editor/project/scenario_references.h"

namespace waygate {

void addPlayer(Scenario& scenario) {
    scenario.players = playersOf(scenario);
    std::string id = "b";
    for (int number = 2; findById(scenario.players, id) != nullptr; ++number) {
        id = number < 26 ? std::string(1, static_cast<char>('a' + number)) : "player_" + std::to_string(number);
    }
    scenario.players.push_back({id});
}

void removePlayer(Scenario& scenario, std::size_t index) {
    const auto player = scenario.players.begin() + static_cast<std::ptrdiff_t>(index);
    // A step that names nobody is the first player's.
    std::erase_if(scenario.steps, [&](const Step& step) {
        return step.players.empty() ? index == 0
                                    : std::ranges::count(step.players, player->id) == std::ssize(step.players);
    });
    for (Step& step : scenario.steps) {
        std::erase(step.players, player->id);
    }
    scenario.players.erase(player);
}

void followPlayerRename(Scenario& scenario, const std::string& oldId, const std::string& newId) {
    for (Step& step : scenario.steps) {
        std::ranges::replace(step.players, oldId, newId);
    }
}

} // namespace waygate
