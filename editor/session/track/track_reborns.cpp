#include "editor/session/track/trackers.h"

namespace waygate {
namespace {

/// A fall from an arrival to the lowest height takes about five seconds; a later one has another cause.
constexpr Millis fallAfterTeleportMs = 10000;
/// A reborn's lines lie within its request's time-out and its black screen.
constexpr Millis longestRebornMs = 10000;

std::optional<Millis> sinceLastTeleportMs(PlayerRecord& record) {
    const EpisodeFacts* teleport = record.latest(record.teleport);
    if (!teleport && !record.requests.empty()) {
        teleport = &record.episodes[record.requests.back()];
    }
    if (!teleport || teleport->episode.evidence.empty()) {
        return std::nullopt;
    }
    const Millis lastMs = teleport->endKnown() ? *teleport->episode.endMs : teleport->episode.evidence.back().timeMs;
    const Millis sinceMs = record.nowMs() - lastMs;
    return sinceMs <= fallAfterTeleportMs ? std::optional(sinceMs) : std::nullopt;
}

EpisodeFacts& beginReborn(PlayerRecord& record) {
    if (EpisodeFacts* earlier = record.running(record.reborn)) {
        record.end(*earlier, Outcome::Unknown);
    }
    const EpisodeFacts* previous = record.latest(record.reborn);
    const bool handedOver = previous && previous->endKnown() && previous->episode.endMs == record.nowMs();
    EpisodeFacts& facts = record.begin(Mover::Reborn);
    record.reborn = {facts.index, true};
    facts.stoodBefore = std::exchange(record.stoodSinceReborn, false);
    facts.episode.sinceTeleportMs = sinceLastTeleportMs(record);
    inheritCovers(record, facts, handedOver ? previous : nullptr);
    return facts;
}

void onRebornTriggered(PlayerRecord& record, const Event& event) {
    const EpisodeFacts* running = record.running(record.reborn);
    if (running && running->announced && record.tells(EventKind::RebornFinished)) {
        return;
    }
    EpisodeFacts& facts = beginReborn(record);
    facts.episode.rule = event.kind == EventKind::RebornBelowMinZ ? 0 : event.integer(Field::Rule);
    record.cite(facts);
}

void takeRebornFields(Episode& episode, const Event& event) {
    if (const auto rule = event.integer(Field::Rule)) {
        episode.rule = rule;
    }
    if (const std::string_view level = event.text(Field::Level); !level.empty()) {
        episode.level = level;
    }
}

void onRebornStarted(PlayerRecord& record, const Event& event) {
    EpisodeFacts* triggered = record.running(record.reborn);
    const bool sameReborn =
        triggered && !triggered->announced && record.nowMs() - triggered->episode.startMs <= graceMs;
    EpisodeFacts& facts = sameReborn ? *triggered : beginReborn(record);
    facts.announced = true;
    facts.episode.from = event.vector(Field::From);
    takeRebornFields(facts.episode, event);
    record.cite(facts);
}

/// The reborn that a line from its middle or end belongs to. It begins one if the record lacks the trigger.
EpisodeFacts& rebornOfLine(PlayerRecord& record, EventKind kind) {
    EpisodeFacts* running = record.running(record.reborn);
    const bool same =
        running && (record.tells(EventKind::RebornFinished) ||
                    (!running->has(kind) && record.nowMs() - running->episode.startMs <= longestRebornMs));
    EpisodeFacts& facts = same ? *running : beginReborn(record);
    facts.partial = facts.partial || !same;
    record.cite(facts);
    return facts;
}

void onRebornFinished(PlayerRecord& record, const Event& event) {
    EpisodeFacts& facts = rebornOfLine(record, event.kind);
    Episode& episode = facts.episode;
    takeRebornFields(episode, event);
    if (const auto source = event.word<RebornSource>(Field::Source)) {
        episode.rebornSource = source;
    }
    const bool neverMoved = record.complete() && !episode.movedMs;
    record.end(facts, event.word<Outcome>(Field::Outcome).value_or(neverMoved ? Outcome::Aborted : Outcome::Completed));
    if (episode.outcome == Outcome::Completed && !episode.position) {
        episode.position = event.vector(Field::Position);
        episode.yawDeg = event.number(Field::Yaw);
    }
}

} // namespace

bool trackReborn(PlayerRecord& record, const Event& event) {
    using enum EventKind;
    switch (event.kind) {
    case RebornBelowMinZ:
    case RebornKillVolume: onRebornTriggered(record, event); return true;
    case RebornStarted: onRebornStarted(record, event); return true;
    case RebornTimedOut:
    case RebornZeroPoint: rebornOfLine(record, event.kind).episode.rebornSource = RebornSource::Recorded; return true;
    case RebornOverVoid: {
        Episode& episode = rebornOfLine(record, event.kind).episode;
        episode.rebornSource = RebornSource::Born;
        episode.target = event.vector(Field::Position);
        return true;
    }
    case RebornFinished: onRebornFinished(record, event); return true;
    case GroundTouched:
        record.stoodSinceReborn = true;
        if (EpisodeFacts* reborn = record.latest(record.reborn)) {
            record.cite(*reborn);
        }
        return true;
    default: return false;
    }
}

} // namespace waygate
