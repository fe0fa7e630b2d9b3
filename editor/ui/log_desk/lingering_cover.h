#pragma once

#include "editor/session/model/episode.h"

#include <algorithm>

namespace waygate {

/// Another system's cover that no line takes down. It is no finding, since the teleport is not to blame, but it is
/// what a report of a black screen is often about.
inline const MaskSpan* lingeringCoverOf(const Episode& episode) {
    const auto found =
        std::ranges::find_if(episode.masks, [](const MaskSpan& mask) { return !mask.own && !mask.toMs; });
    return found == episode.masks.end() ? nullptr : &*found;
}

} // namespace waygate
