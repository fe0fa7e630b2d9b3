#pragma once

#include "editor/session/model/evidence.h"
#include "runtime/events/vocabulary.h"

#include <optional>
#include <string>

namespace waygate {

/// One owner's hold on a cover or on the player's lock. The analyser decides whose each line is, and every view draws
/// this.
struct Hold {
    std::optional<Cover> cover; ///< none: the lock
    std::string owner;          ///< empty if the record does not say
    Evidence raised;
    std::optional<Evidence> lowered; ///< or the event after which the record cannot tell
    std::optional<Evidence> fadingIn;
    Millis fadeOutMs = 0;
    Millis fadeInMs = 0;

    bool operator==(const Hold&) const = default;
};

} // namespace waygate
