#pragma once

#include "editor/logs/rules/event_words.h"

#include <array>
#include <span>

namespace waygate {

/// How the lines of a topic behave.
enum class Conduct {
    Bounds,    ///< the first and the last line of every teleport
    Cover,     ///< they take turns, and span most of the teleport
    Exchange,  ///< an answer soon follows what was sent, which is sent again if none does
    Promotion, ///< early in some teleports, with Loading's closing after it
    Ground,    ///< once in every teleport, before LoadDone
    Other      ///< only its words show it
};

/// One event of a topic, and the words that its line tends to have.
struct TopicEvent {
    EventKind kind{};
    Senses actions;
    Senses weakActions; ///< other lines have these too
};

/// An event, or an opening and its closing, that is asked for in one question.
struct Topic {
    Conduct conduct{};
    Sense subject{};
    Senses hints;                   ///< they speak for the topic, but do not name it
    std::vector<TopicEvent> events; ///< one or two
    Text title;
    Text question;
    bool needed = false; ///< verdicts rest on it, so it is asked for even if no line fits
};

/// In the order in which they are asked for. The first is the teleport's start and end.
std::span<const Topic> topics();

/// What a line's words say about its being one of a topic's events.
struct WordFit {
    double weight = 1; ///< above 1 if they speak for it, and below if against
    bool subject = false;
    bool action = false;
};
WordFit wordFitOf(Senses senses, const Topic& topic, std::size_t event);

} // namespace waygate
