#include "editor/live/game_records.h"

#include "editor/session/model/link_loss.h"
#include "runtime/json/event_json.h"

#include <utility>

namespace waygate {
namespace {

/// Keeps a sum of a game's time and its offset within what a trace can hold.
Millis withinTrace(Millis timeMs) {
    return std::clamp(timeMs, -latestEventMs, latestEventMs);
}

/// Long text counts as more events, so that the limit bounds memory too.
std::size_t weightOf(const Event& event) {
    constexpr std::size_t bytesPerEvent = 256;
    std::size_t bytes = event.fields.size() * sizeof(EventField);
    for (const EventField& field : event.fields) {
        const auto* words = std::get_if<std::string>(&field.value);
        bytes += words ? words->size() : 0;
    }
    return 1 + bytes / bytesPerEvent;
}

} // namespace

std::uint16_t GameRecords::add(LiveGame game) {
    // A piped log's evidence has lines, which need a name to belong to.
    const EventSource source{game.player, game.pipedLog ? game.player : ""};
    games_.push_back({std::move(game), {source.file}});
    pending_.newSources.push_back(source);
    reportIsStale_ = true;
    return analyser_.addSource(source);
}

void GameRecords::setClock(std::uint16_t source, Millis gameMs, Millis wallMs) {
    auto& clock = games_[source].gameAndWallMs;
    clock = clock.value_or(std::pair(withinTrace(gameMs), wallMs));
}

/// The first game's first event is time zero; a piped log counts from its first timestamp already.
void GameRecords::lineUp(Record& record, Millis firstEventMs, Millis wallMs) {
    const auto [gameMs, readAtMs] = record.gameAndWallMs.value_or(std::pair(firstEventMs, wallMs));
    if (!zeroWallMs_) {
        zeroWallMs_ = readAtMs - (gameMs - (record.status.pipedLog ? 0 : firstEventMs));
    }
    record.offsetMs = readAtMs - *zeroWallMs_ - gameMs;
    record.nowMs = withinTrace(firstEventMs + *record.offsetMs);
}

void GameRecords::append(std::uint16_t source, Event event) {
    event.source = source;
    event.timeMs = games_[source].nowMs;
    games_[source].ended = event.kind == EventKind::RecordEnded;
    analyser_.add(event);
    eventCount_ += weightOf(event);
    pending_.events.push_back(std::move(event));
    reportIsStale_ = true;
}

void GameRecords::appendLosses(std::uint16_t source) {
    Record& record = games_[source];
    if (std::exchange(record.badLines, false)) {
        append(source, {.kind = EventKind::MessageLost, .fields = {{Field::Name, LinkLoss::Line}}});
    }
    if (std::exchange(record.gap, false)) {
        append(source, {.kind = EventKind::MessageLost, .fields = {{Field::Name, LinkLoss::Events}}});
        if (record.saidSessionStarted) {
            append(source, {.kind = EventKind::SessionStarted});
        }
    }
}

void GameRecords::record(std::uint16_t source, Event event, Millis wallMs) {
    Record& record = games_[source];
    if (eventCount_ >= mostEvents_) {
        noteGap(source, 1);
        record.status.lastProblem =
            Text("live.full", "The recording is full at {count} events. Save it and listen again.")
                .with("count", mostEvents_);
        return;
    }
    if (!record.offsetMs) {
        lineUp(record, event.timeMs, wallMs);
    }
    appendLosses(source);
    if (privacy_ == Privacy::Redacted) {
        redactor_.redact(event);
    }
    record.nowMs = std::max(record.nowMs, withinTrace(event.timeMs + *record.offsetMs));
    if (event.kind == EventKind::SessionStarted && !record.status.pipedLog) {
        // Two games may give one name, which the hub has made unique.
        event.set({Field::Player, record.status.player});
    }
    record.saidSessionStarted = record.saidSessionStarted || event.kind == EventKind::SessionStarted;
    ++record.status.events;
    append(source, std::move(event));
}

void GameRecords::advance(std::uint16_t source, Millis gameMs) {
    constexpr Millis shortestStepMs = 200;
    Record& record = games_[source];
    const Millis nowMs = withinTrace(withinTrace(gameMs) + record.offsetMs.value_or(0));
    if (!record.offsetMs || nowMs < record.nowMs + shortestStepMs || eventCount_ >= mostEvents_) {
        return;
    }
    record.nowMs = nowMs;
    analyser_.advance(source, nowMs);
    // A sample with no position moves nothing, and lets the views grow while the player waits.
    append(source, {.kind = EventKind::PlayerSampled});
}

void GameRecords::noteGap(std::uint16_t source, std::int64_t count) {
    games_[source].status.droppedEvents += count;
    games_[source].gap = true;
}

void GameRecords::noteBadLines(std::uint16_t source, std::size_t count, const Message& problem) {
    Record& record = games_[source];
    record.status.badLines += static_cast<std::int64_t>(count);
    record.status.lastProblem = problem;
    record.badLines = true;
}

void GameRecords::end(std::uint16_t source) {
    Record& record = games_[source];
    record.status.state = LiveGame::State::Gone;
    record.status.saidFarewell = record.ended || record.status.pipedLog;
    appendLosses(source);
    if (!record.status.saidFarewell) {
        append(source, {.kind = EventKind::MessageLost, .fields = {{Field::Name, LinkLoss::Farewell}}});
    }
    if (!record.ended) {
        append(source, {.kind = EventKind::RecordEnded});
    }
    reportIsStale_ = reportIsUrgent_ = true;
}

LiveUpdate GameRecords::takeUpdate(bool withReport) {
    LiveUpdate update = std::exchange(pending_, {});
    if (withReport) {
        update.report = analyser_.reportSoFar();
        reportIsStale_ = reportIsUrgent_ = false;
    }
    for (const Record& record : games_) {
        update.games.push_back(record.status);
        if (withReport && record.status.pipedLog) {
            update.report->logs.push_back(record.log);
        }
    }
    return update;
}

} // namespace waygate
