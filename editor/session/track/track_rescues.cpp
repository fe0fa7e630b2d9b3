#include "editor/session/track/trackers.h"

namespace waygate {
namespace {

/// A fall from an arrival to the lowest height takes about five seconds; a later one has another cause.
constexpr Millis fallAfterTeleportMs = 10000;
/// A rescue's lines lie within its request's time-out and its black screen.
constexpr Millis longestRescueMs = 10000;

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

EpisodeFacts& beginRescue(PlayerRecord& record) {
    if (EpisodeFacts* earlier = record.running(record.rescue)) {
        record.end(*earlier, Outcome::Unknown);
    }
    const EpisodeFacts* previous = record.latest(record.rescue);
    const bool handedOver = previous && previous->endKnown() && previous->episode.endMs == record.nowMs();
    EpisodeFacts& facts = record.begin(Mover::Reborn);
    record.rescue = {facts.index, true};
    facts.stoodBefore = std::exchange(record.stoodSinceRescue, false);
    facts.episode.sinceTeleportMs = sinceLastTeleportMs(record);
    inheritCovers(record, facts, handedOver ? previous : nullptr);
    return facts;
}

void onRescueTriggered(PlayerRecord& record, const Event& event) {
    const EpisodeFacts* running = record.running(record.rescue);
    if (running && running->announced && record.tells(EventKind::RebornFinished)) {
        return;
    }
    EpisodeFacts& facts = beginRescue(record);
    facts.episode.rule = event.kind == EventKind::RebornBelowMinZ ? 0 : event.integer(Field::Rule);
    record.cite(facts);
}

void takeRescueFields(Episode& episode, const Event& event) {
    if (const auto rule = event.integer(Field::Rule)) {
        episode.rule = rule;
    }
    if (const std::string_view level = event.text(Field::Level); !level.empty()) {
        episode.level = level;
    }
}

void onRescueStarted(PlayerRecord& record, const Event& event) {
    EpisodeFacts* triggered = record.running(record.rescue);
    const bool sameRescue =
        triggered && !triggered->announced && record.nowMs() - triggered->episode.startMs <= graceMs;
    EpisodeFacts& facts = sameRescue ? *triggered : beginRescue(record);
    facts.announced = true;
    facts.episode.from = event.vector(Field::From);
    takeRescueFields(facts.episode, event);
    record.cite(facts);
}

/// The rescue that a line from its middle or end belongs to. It begins one if the record lacks the trigger.
EpisodeFacts& rescueOfLine(PlayerRecord& record, EventKind kind) {
    EpisodeFacts* running = record.running(record.rescue);
    const bool same =
        running && (record.tells(EventKind::RebornFinished) ||
                    (!running->has(kind) && record.nowMs() - running->episode.startMs <= longestRescueMs));
    EpisodeFacts& facts = same ? *running : beginRescue(record);
    facts.partial = facts.partial || !same;
    record.cite(facts);
    return facts;
}

void onRescueFinished(PlayerRecord& record, const Event& event) {
    EpisodeFacts& facts = rescueOfLine(record, event.kind);
    Episode& episode = facts.episode;
    takeRescueFields(episode, event);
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

bool trackRescue(PlayerRecord& record, const Event& event) {
    using enum EventKind;
    switch (event.kind) {
    case RebornBelowMinZ:
    case RebornKillVolume: onRescueTriggered(record, event); return true;
    case RebornStarted: onRescueStarted(record, event); return true;
    case RebornTimedOut:
    case RebornZeroPoint: rescueOfLine(record, event.kind).episode.rebornSource = RebornSource::Recorded; return true;
    case RebornOverVoid: {
        Episode& episode = rescueOfLine(record, event.kind).episode;
        episode.rebornSource = RebornSource::Born;
        episode.target = event.vector(Field::Position);
        return true;
    }
    case RebornFinished: onRescueFinished(record, event); return true;
    case GroundTouched:
        record.stoodSinceRescue = true;
        if (EpisodeFacts* rescue = record.latest(record.rescue)) {
            record.cite(*rescue);
        }
        return true;
    default: return false;
    }
}

} // namespace waygate
