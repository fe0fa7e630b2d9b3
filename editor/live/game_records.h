#pragma once

#include "editor/live/live_update.h"
#include "editor/logs/privacy/redactor.h"
#include "editor/session/judge/analyser.h"

namespace waygate {

/// The games' events on one clock, analysed as they come.
class GameRecords {
public:
    GameRecords(std::size_t mostEvents, Privacy privacy) : mostEvents_(mostEvents), privacy_(privacy) {}

    /// The name under which a player is shown.
    std::string shownName(std::string_view player) {
        return privacy_ == Privacy::Redacted ? redactor_.player(player) : std::string(player);
    }

    std::uint16_t add(LiveGame game);
    [[nodiscard]] std::size_t size() const { return games_.size(); }
    [[nodiscard]] LiveGame& game(std::uint16_t source) { return games_[source].status; }
    [[nodiscard]] LogSummary& log(std::uint16_t source) { return games_[source].log; }

    /// Says that the game's clock read `gameMs` at `wallMs`. Only the first time counts.
    void setClock(std::uint16_t source, Millis gameMs, Millis wallMs);

    // These take the game's own times.
    void record(std::uint16_t source, Event event, Millis wallMs);
    /// Time has passed with no event.
    void advance(std::uint16_t source, Millis gameMs);
    /// Events are missing here, so what was under way cannot be judged.
    void noteGap(std::uint16_t source, std::int64_t count);
    void noteBadLines(std::uint16_t source, std::size_t count, const Message& problem);

    /// The game has left, with its farewell or without. It may come back.
    void end(std::uint16_t source);

    [[nodiscard]] std::size_t pendingEvents() const { return pending_.events.size(); }
    [[nodiscard]] bool reportIsStale() const { return reportIsStale_; }
    /// Whether a game has left since the last report.
    [[nodiscard]] bool reportIsUrgent() const { return reportIsUrgent_; }
    LiveUpdate takeUpdate(bool withReport);

private:
    struct Record {
        LiveGame status;
        LogSummary log;
        std::optional<std::pair<Millis, Millis>> gameAndWallMs;
        std::optional<Millis> offsetMs;
        Millis nowMs = 0; ///< on the shared clock
        bool saidSessionStarted = false;
        bool ended = false;
        bool gap = false;
        bool badLines = false; ///< since the last event
    };

    void lineUp(Record& record, Millis firstEventMs, Millis wallMs);
    void append(std::uint16_t source, Event event);
    void appendLosses(std::uint16_t source);

    std::size_t mostEvents_;
    Privacy privacy_;
    Redactor redactor_;
    std::size_t eventCount_ = 0;
    std::vector<Record> games_;
    std::optional<Millis> zeroWallMs_;
    Analyser analyser_;
    LiveUpdate pending_;
    bool reportIsStale_ = false;
    bool reportIsUrgent_ = false;
};

} // namespace waygate
