#pragma once

#include "runtime/events/event.h"

namespace waygate {

/// An event that backs an episode or a finding.
struct Evidence {
    std::size_t eventIndex = 0; ///< into Recording::events
    Millis timeMs = 0;
    std::int64_t line = 0; ///< in the source's file; 0 if it has none
    std::uint16_t source = 0;
    EventKind kind{};

    bool operator==(const Evidence&) const = default;
};

} // namespace waygate
