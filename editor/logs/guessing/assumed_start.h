#pragma once

#include "editor/logs/guessing/line_kinds.h"

namespace waygate {

/// The kind of line that is taken to begin a teleport, where no rule finds one.
struct AssumedStart {
    std::string key; ///< of its first part
    EventKind event{};
    std::vector<Landmark> landmarks;
};

/// Takes the line that sounds like a teleport's start, or else the one that begins a run of lines which comes again
/// and again, apart from the map travels.
std::optional<AssumedStart> assumeStart(const LineCensus& census, std::span<const Stretch> travels,
                                        const CandidateChoices& choices);

} // namespace waygate
