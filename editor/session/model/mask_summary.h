#pragma once

#include "editor/session/model/episode.h"

namespace waygate {

struct MaskPathSummary {
    MaskPath path{};
    std::size_t count = 0;
    std::optional<Millis> medianMs; ///< of the teleports whose end is known
    std::optional<Millis> worstMs;

    bool operator==(const MaskPathSummary&) const = default;
};

/// One row for each mask path that a teleport took, in the order of MaskPath. Requests that came to nothing are left
/// out.
std::vector<MaskPathSummary> summariseMaskPaths(std::span<const Episode> episodes);

} // namespace waygate
