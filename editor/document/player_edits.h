#pragma once

#include "runtime/config/scenario.h"

namespace waygate {

/// Under the next free letter. A scenario with none has the player "a", who is then spelled out.
void addPlayer(Scenario& scenario);

/// The steps that were only that player's go too.
void removePlayer(Scenario& scenario, std::size_t index);

/// After a player's id has changed, makes the steps follow.
void followPlayerRename(Scenario& scenario, const std::string& oldId, const std::string& newId);

} // namespace waygate
