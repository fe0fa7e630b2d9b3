#pragma once

#include "editor/logs/guessing/behaviour.h"
#include "editor/logs/guessing/topics.h"

namespace waygate {

/// A kind of line, or the hits of an event that has a rule already.
struct Suspect {
    const LineKind* kind = nullptr;
    std::optional<EventKind> known;
    Track track;
    double lift = 1;
};

/// Lines that may be a topic's events.
struct Answer {
    std::array<std::optional<std::size_t>, 2> suspects; ///< for each of the topic's events, if the answer has it
    double score = 0;
    bool sure = false; ///< the evidence is strong enough for a guess
    Message reason;
};

/// For each topic, its few best answers, the best first. Only the first can be sure, and no kind is in two sure ones.
/// With `aroundTravels`, only black and Loading are looked for.
std::vector<std::vector<Answer>> findAnswers(const LineCensus& census, std::span<const Stretch> stretches,
                                             std::span<const Suspect> suspects, bool aroundTravels);

} // namespace waygate
