#pragma once

#include "editor/document/document.h"

namespace waygate {

struct ValueChange {
    std::string file; ///< relative
    std::string before;
    std::string after;
};

/// Sets one value, named from the project's root:
///
///     name                               constants.ground_probe.interval_ms
///     reborn_rules.1.location            levels.harbour.nodes.to_crypt.show_info.enter
///     reasons.quest.asks_for_black       scenarios.tour.steps.0.at_ms
///
/// Empty text gives the default or removes an optional value, and so does "default" where it cannot be a name.
/// Setting an id renames, and the references follow.
Result<ValueChange> setAtAddress(Document& document, std::string_view address, std::string_view text);

} // namespace waygate
