#pragma once

#include "editor/session/model/report.h"

namespace waygate {

namespace live_limits {
inline constexpr std::size_t connections = 32;
inline constexpr std::size_t games = 256;
/// A large event counts as several. Later ones are dropped and counted.
inline constexpr std::size_t events = 3'000'000;
inline constexpr std::size_t nameBytes = 128;
/// A connection that has said nothing by then is closed, if a token is needed.
inline constexpr Millis greetingMs = 10'000;
/// A sender whose greeting says nothing of `replies` is welcomed if it then pauses for this long, or names a session
/// and pauses for the shorter time.
inline constexpr Millis awaitedWelcomeMs = 1'000;
inline constexpr Millis resumingWelcomeMs = 100;

/// A game that has sent nothing, not even its clock, shows as silent, and later loses its connection.
inline constexpr Millis silentMs = 5'000;
inline constexpr Millis vanishedMs = 120'000;
} // namespace live_limits

/// One game, which is one source of the recording, however often it has reconnected.
struct LiveGame {
    enum class State { Connected, Silent, Gone };

    std::string player;
    std::string address;
    State state = State::Connected;
    bool pipedLog = false;
    bool saidFarewell = false; ///< its last event was record_ended, so nothing was lost as it left
    std::int64_t events = 0;
    std::int64_t droppedEvents = 0; ///< by the game's full queue, or by the limit here
    std::int64_t badLines = 0;      ///< garbled or too long
    Message lastProblem;
    std::int64_t connections = 0;
    std::int64_t pushSent = 0;     ///< the id of the latest push, from 1
    std::int64_t pushAnswered = 0; ///< the latest that the game has answered
    std::string pushProblem;       ///< in the game's words, if it turned that one down

    bool operator==(const LiveGame&) const = default;
};

/// What has come in since the last update. Add the sources before the events.
struct LiveUpdate {
    std::vector<EventSource> newSources;
    std::vector<Event> events;   ///< each source's are in order of time
    std::vector<LiveGame> games; ///< all of them, by source
    /// Of all events so far, these included. It comes less often than events do, and always once a game has left.
    std::optional<Report> report;
    std::vector<Message> refusals;
};

} // namespace waygate
