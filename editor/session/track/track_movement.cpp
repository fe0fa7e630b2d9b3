#include "editor/session/track/trackers.h"

namespace waygate {
namespace {

/// The travel under way, or the one that ended in this tick.
EpisodeFacts* arrivingTravel(PlayerRecord& record) {
    EpisodeFacts* travel = record.latest(record.travel);
    const bool arriving = travel && record.nowMs() - travel->episode.endMs.value_or(record.nowMs()) <= record.frameMs();
    return arriving ? travel : nullptr;
}

/// None for a move of its own.
EpisodeFacts* moverOf(PlayerRecord& record, const Event& event) {
    if (const auto owner = event.word<Mover>(Field::Owner)) {
        switch (*owner) {
        case Mover::Teleport: return currentOrNewTeleport(record);
        case Mover::Reborn: return record.running(record.reborn);
        case Mover::Blink: return record.running(record.blink);
        case Mover::Travel: return record.latest(record.travel);
        case Mover::Join:
        case Mover::Move: return nullptr;
        }
    }
    if (event.text(Field::Owner).empty()) {
        for (EpisodeFacts* facts : {currentTeleport(record), record.running(record.reborn),
                                    record.running(record.blink), arrivingTravel(record)}) {
            if (facts && !facts->episode.movedMs) {
                return facts;
            }
        }
    }
    return nullptr;
}

void onPlayerMoved(PlayerRecord& record, const Event& event) {
    if (const std::string_view level = event.text(Field::Level); !level.empty()) {
        record.level = level;
    }
    EpisodeFacts* facts = moverOf(record, event);
    if (!facts) {
        facts = &record.begin(Mover::Move);
        record.end(*facts, Outcome::Completed);
    }
    record.cite(*facts);
    Episode& episode = facts->episode;
    episode.movedMs = record.nowMs();
    episode.position = event.vector(Field::Position);
    episode.yawDeg = event.number(Field::Yaw);
    if (event.find(Field::Level)) {
        episode.level = record.level;
    }
    facts->waitingForGround = episode.kind == Mover::Teleport && !episode.groundConfirmedMs;
}

void onLevelEntered(PlayerRecord& record, const Event& event) {
    record.level = event.text(Field::Level);
    EpisodeFacts* facts = record.running(record.teleport);
    facts = facts ? facts : arrivingTravel(record);
    if (facts) {
        record.cite(*facts);
        facts->switching = false;
    }
}

/// A lock line that names no owner is the reborn's if a reborn has just begun or holds the lock.
EpisodeFacts* lockOwnerOf(PlayerRecord& record, const Event& event) {
    const std::string_view owner = event.text(Field::Owner);
    const bool locking = event.kind == EventKind::PlayerLocked;
    const bool reborns =
        locking ? record.reborn.running &&
                      (!record.teleport.running || record.latest(record.reborn)->episode.startMs == record.nowMs()) &&
                      !record.rebornHoldsLock
                : record.rebornHoldsLock || (record.reborn.running && !record.saw(EventKind::PlayerLocked));
    if (owner.empty() ? reborns : owner == nameOf(Mover::Reborn)) {
        record.rebornHoldsLock = locking;
        return record.latest(record.reborn);
    }
    if (owner.empty() ? record.blink.running && !record.teleport.running : owner == nameOf(Mover::Blink)) {
        return record.latest(record.blink);
    }
    if (!owner.empty() && owner != nameOf(Mover::Teleport)) {
        return nullptr;
    }
    EpisodeFacts* current = currentTeleport(record);
    EpisodeFacts* latest = record.latest(record.teleport);
    const bool stillLocked = !locking && latest && !latest->episode.unlockedMs;
    return current || !stillLocked ? current : latest;
}

void holdLock(PlayerRecord& record, const Event& event, const EpisodeFacts* facts) {
    constexpr std::size_t mostOpenLocks = 32;
    const std::string_view named = event.text(Field::Owner);
    const std::string_view owner = named.empty() && facts ? nameOf(facts->episode.kind) : named;
    std::vector<std::size_t>& open = record.openLocks;
    auto held = std::ranges::find_if(open, [&](std::size_t index) { return record.holds[index].owner == owner; });
    if (event.kind == EventKind::PlayerLocked) {
        if (held == open.end() && open.size() < mostOpenLocks) {
            open.push_back(record.holds.size());
            record.holds.push_back({.owner = std::string(owner), .raised = record.moment});
        }
        return;
    }
    held = held == open.end() && named.empty() ? open.begin() : held;
    if (held != open.end()) {
        record.holds[*held].lowered = record.moment;
        open.erase(held);
    }
}

void onLockChanged(PlayerRecord& record, const Event& event) {
    EpisodeFacts* facts = lockOwnerOf(record, event);
    holdLock(record, event, facts);
    if (!facts) {
        return;
    }
    record.cite(*facts);
    if (event.kind == EventKind::PlayerUnlocked) {
        facts->episode.unlockedMs = facts->episode.unlockedMs.value_or(record.nowMs());
        if (facts->episode.kind == Mover::Teleport) {
            noteRelease(record, *facts);
        }
    }
}

void onBlinkStarted(PlayerRecord& record, const Event& event) {
    if (EpisodeFacts* earlier = record.running(record.blink)) {
        record.end(*earlier, Outcome::Unknown);
    }
    EpisodeFacts& facts = record.begin(Mover::Blink);
    record.blink = {facts.index, true};
    facts.announced = true;
    facts.episode.target = event.vector(Field::Position);
    inheritCovers(record, facts, nullptr);
    record.cite(facts);
}

void onBlinkFinished(PlayerRecord& record, const Event& event) {
    EpisodeFacts* running = record.running(record.blink);
    EpisodeFacts& facts = running ? *running : record.begin(Mover::Blink);
    const bool neverMoved = record.complete() && !facts.episode.movedMs;
    record.cite(facts);
    record.end(facts, event.word<Outcome>(Field::Outcome).value_or(neverMoved ? Outcome::Refused : Outcome::Completed));
}

} // namespace

bool trackMovement(PlayerRecord& record, const Event& event) {
    switch (event.kind) {
    case EventKind::PlayerMoved: onPlayerMoved(record, event); return true;
    case EventKind::LevelEntered: onLevelEntered(record, event); return true;
    case EventKind::PlayerLocked:
    case EventKind::PlayerUnlocked: onLockChanged(record, event); return true;
    case EventKind::MirrorMoved: record.mirrorMoves.emplace_back(event.text(Field::Player), record.moment); return true;
    case EventKind::BlinkStarted: onBlinkStarted(record, event); return true;
    case EventKind::BlinkFinished: onBlinkFinished(record, event); return true;
    default: return false;
    }
}

} // namespace waygate
