#pragma once

#include "editor/logs/guessing/line_kinds.h"
#include "editor/logs/guessing/topics.h"

namespace waygate {

/// A kind of line that no rule matches, with what is guessed about it.
struct Suggestion {
    RuleCandidate candidate;
    std::set<std::string> keys;         ///< for CandidateChoices
    Message reason;                     ///< for its likely event
    std::optional<std::size_t> partner; ///< the other half of its pair
};

/// One line of a teleport, shown around an answer.
struct ContextLine {
    std::int64_t line = 0;
    Millis sinceStartMs = 0;
    std::optional<std::size_t> suggestion;
};

/// Lines that may answer a question.
struct Offer {
    std::array<std::optional<std::size_t>, 2> suggestions; ///< for each of the topic's events
    bool sure = false;
    Message reason;
    std::size_t log = 0;
    std::vector<ContextLine> context; ///< one teleport that holds them, without the lines that also come elsewhere
};

struct Question {
    const Topic* topic = nullptr;
    std::array<bool, 2> known{}; ///< for each of the topic's events, whether a rule has hits
    std::vector<Offer> offers;   ///< the best first

    [[nodiscard]] bool isAnswered() const { return known[0] && (known[1] || topic->events.size() == 1); }
};

/// What the lines were ranked around.
enum class RankedAround { Nothing, Teleports, AssumedTeleports, Travels };

struct Suggestions {
    std::vector<Suggestion> ranked; ///< the best first
    std::vector<Question> questions;
    RankedAround around = RankedAround::Nothing;
    std::int64_t stretches = 0;
    std::optional<std::size_t> assumedStart; ///< into `ranked`
    Message note;                            ///< what was left out, if anything
};

/// Ranks the kinds of line that occur during teleports and seldom elsewhere, and guesses their events. Beyond `most`,
/// only those are kept that a question offers.
Suggestions suggestRules(const LogSet& logs, const LineCensus& census, std::size_t most,
                         const CandidateChoices& choices = {});

/// What the ranking rests on, or why there is none.
Message introductionOf(const Suggestions& suggestions);

/// The present rules, and one for each guess.
LogRules suggestedRules(const LogSet& logs, const Suggestions& suggestions);

/// The kind of any line that has a template.
std::optional<RuleCandidate> candidateAt(const LogSet& logs, const LineCensus& census, std::size_t log,
                                         std::int64_t line);

} // namespace waygate
