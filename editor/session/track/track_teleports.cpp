#include "editor/session/track/trackers.h"

#include <algorithm>

namespace waygate {
namespace {

/// A fall takes a few seconds, and so does a line that trails its teleport's end.
constexpr Millis trailingLineMs = 30000;

/// Ends the teleport before a new one, and gives it if the new one superseded it.
EpisodeFacts* endPreviousTeleport(PlayerRecord& record) {
    EpisodeFacts* previous = record.latest(record.teleport);
    if (!previous) {
        return nullptr;
    }
    Episode& episode = previous->episode;
    if (record.teleport.running) {
        record.end(*previous, record.tells(EventKind::TeleportFinished) ? Outcome::Superseded : Outcome::Unknown);
    } else if (previous->outcomeGuessed && episode.endMs == record.nowMs() && !episode.unlockedMs &&
               (record.tells(EventKind::PlayerUnlocked) || record.saw(EventKind::PlayerLocked) ||
                !episode.groundConfirmedMs)) {
        episode.outcome = Outcome::Superseded;
    }
    return episode.outcome == Outcome::Superseded && !previous->successor ? previous : nullptr;
}

EpisodeFacts& makeCurrent(PlayerRecord& record, EpisodeFacts* request) {
    EpisodeFacts* superseded = endPreviousTeleport(record);
    EpisodeFacts& facts = request ? *request : record.begin(Mover::Teleport);
    std::erase(record.requests, facts.index);
    facts.onlyRequested = false;
    record.teleport = {facts.index, true};
    if (superseded) {
        superseded->successor = facts.index;
        facts.switching = superseded->switching;
        facts.coverMissed = superseded->partial || superseded->coverMissed;
    } else {
        record.transitionOnScreen = false;
    }
    EpisodeFacts* reborn = record.running(record.reborn);
    if (reborn && !record.tells(EventKind::RebornFinished)) {
        record.end(*reborn, Outcome::Unknown);
    }
    inheritCovers(record, facts, superseded);
    return facts;
}

void onTeleportStarted(PlayerRecord& record, const Event& event) {
    // Some games raise their cover between the request and the start.
    EpisodeFacts* early = record.running(record.teleport);
    const bool sameTeleport = early && !early->announced && !early->episode.movedMs &&
                              !early->has(EventKind::WorldSwitchStarted) && !early->episode.groundConfirmedMs &&
                              early->episode.loadDone.sentMs.empty();
    EpisodeFacts& facts = sameTeleport ? *early : makeCurrent(record, takeRequest(record, event));
    facts.announced = true;
    facts.partial = false;
    facts.version = event.integer(Field::Version);
    facts.partyId = event.integer(Field::Party);
    facts.members = event.text(Field::Members);
    facts.distanceM = event.number(Field::DistanceM);
    facts.targetYawDeg = event.number(Field::Yaw);
    if (facts.version) {
        record.byVersion[*facts.version] = facts.index;
    }

    Episode& episode = facts.episode;
    episode.startMs = record.nowMs();
    episode.reason = event.text(Field::Reason);
    episode.flow = event.word<Flow>(Field::Flow);
    episode.level = event.text(Field::Level);
    episode.target = event.vector(Field::Position);
    episode.from = event.vector(Field::From);
    if (!episode.teleportId) {
        episode.teleportId = event.integer(Field::TeleportId);
    }
    record.cite(facts);
}

/// The teleport that a line after its end, or in place of one, is about.
EpisodeFacts* recentlyEndedTeleport(PlayerRecord& record, Millis withinMs) {
    EpisodeFacts* latest = record.latest(record.teleport);
    const bool recent = latest && latest->episode.endMs && record.nowMs() - *latest->episode.endMs <= withinMs;
    return recent ? latest : nullptr;
}

Outcome guessOutcome(PlayerRecord& record, const EpisodeFacts& facts) {
    const bool wouldShow = record.tells(EventKind::PlayerMoved) ||
                           (record.tells(EventKind::GroundConfirmed) && !facts.episode.groundConfirmedMs);
    const bool neverMoved =
        !facts.episode.movedMs &&
        (record.complete() || (facts.announced && wouldShow && facts.episode.startMs == record.nowMs()));
    const EpisodeFacts* travel = record.running(record.travel);
    const bool travels =
        (travel && travel->episode.startMs == record.nowMs()) || record.localBrowseMs == record.nowMs();
    return neverMoved || travels ? Outcome::Aborted : Outcome::Completed;
}

void onTeleportFinished(PlayerRecord& record, const Event& event) {
    EpisodeFacts* facts = teleportNamedBy(record, event);
    facts = facts ? facts : currentTeleport(record);
    if (EpisodeFacts* latest = record.latest(record.teleport); !facts && latest && !latest->endKnown()) {
        facts = latest;
    }
    facts = facts ? facts : recentlyEndedTeleport(record, record.frameMs());
    facts = facts ? facts : currentOrNewTeleport(record);
    if (!facts) {
        return;
    }
    record.cite(*facts);
    if (facts->endKnown()) {
        return;
    }
    const auto outcome = event.word<Outcome>(Field::Outcome);
    facts->outcomeGuessed = !outcome;
    record.end(*facts, outcome ? *outcome : guessOutcome(record, *facts));
    if (const auto flow = event.word<Flow>(Field::Flow)) {
        facts->episode.flow = flow;
    }
}

void onGroundConfirmed(PlayerRecord& record) {
    EpisodeFacts* facts = currentTeleport(record);
    if (EpisodeFacts* released = facts ? nullptr : recentlyEndedTeleport(record, trailingLineMs)) {
        facts = released->episode.groundConfirmedMs ? nullptr : released;
        if (facts && facts->outcomeGuessed && facts->episode.durationMs() == 0 &&
            !record.tells(EventKind::PlayerMoved)) {
            facts->episode.outcome = Outcome::Completed; // it only seemed called off for lack of this line
        }
    }
    facts = facts ? facts : currentOrNewTeleport(record);
    if (facts) {
        record.cite(*facts);
        facts->episode.groundConfirmedMs = facts->episode.groundConfirmedMs.value_or(record.nowMs());
        facts->waitingForGround = false;
        facts->switching = false;
    }
}

void onSequenceStarted(PlayerRecord& record, const Event& event) {
    EpisodeFacts* facts = currentTeleport(record);
    facts = facts ? facts : recentlyEndedTeleport(record, graceMs);
    if (!facts) {
        return;
    }
    record.cite(*facts);
    const auto sequence = event.word<Sequence>(Field::Sequence);
    // Seq3 shows the arrival; the other two play in the transition level.
    record.transitionOnScreen = sequence ? sequence != Sequence::Seq3 : !facts->episode.groundConfirmedMs;
    std::vector<Sequence>& sequences = facts->episode.sequences;
    if (sequence && std::ranges::count(sequences, *sequence) == 0) {
        sequences.push_back(*sequence);
    }
}

void onTeleportStep(PlayerRecord& record, const Event& event) {
    EpisodeFacts* facts = currentOrNewTeleport(record);
    if (!facts) {
        return;
    }
    record.cite(*facts);
    if (event.kind == EventKind::StallAlarm) {
        facts->episode.alarmsMs.push_back(record.nowMs());
        facts->phase = event.find(Field::Phase) ? event.word<Phase>(Field::Phase) : facts->phase;
    } else if (event.kind == EventKind::ProbeGaveUp) {
        facts->waitingForGround = false;
    } else if (event.kind == EventKind::WorldSwitchStarted) {
        facts->switching = true;
        if (!worldHidden(record) && !facts->exposedSwitch) {
            facts->exposedSwitch = record.moment;
        }
    }
}

/// These may also be written outside a teleport, so they start none.
void onTeleportAside(PlayerRecord& record, const Event& event) {
    if (event.kind == EventKind::SequenceStopped || event.kind == EventKind::TransitionLeft) {
        record.transitionOnScreen = false;
    }
    EpisodeFacts* facts = currentTeleport(record);
    facts = facts ? facts : recentlyEndedTeleport(record, record.frameMs());
    if (!facts) {
        return;
    }
    record.cite(*facts);
    if (event.kind == EventKind::PhaseChanged) {
        facts->phase = event.word<Phase>(Field::Phase);
    } else if (event.kind == EventKind::StreamingStarted) {
        facts->waitingForGround = !facts->episode.groundConfirmedMs;
    }
}

Message breachWords(std::string_view cause) {
    if (cause == "play_in_tick") {
        return Text("finding.breach.tick", "A sequence was started inside the world's tick.");
    }
    if (cause == "stale_object") {
        return Text("finding.breach.stale", "An object of an unloaded level was used.");
    }
    if (cause == "held_at_unload") {
        return Text("finding.breach.held", "Something of the transition level was still held as that level unloaded.");
    }
    if (cause == "stale_avatar") {
        return Text("finding.breach.avatar", "A sequence was bound to a character that had been replaced.");
    }
    if (cause == "constrained_camera") {
        return Text("finding.breach.camera", "A sequence's camera kept its aspect-ratio constraint.");
    }
    return cause.empty() ? Message() : Text("finding.breach.other", "The host reported {cause}.").with("cause", cause);
}

} // namespace

EpisodeFacts* currentTeleport(PlayerRecord& record) {
    if (EpisodeFacts* running = record.running(record.teleport)) {
        return running;
    }
    // Where starts have a line, only a cover may come before it.
    const EventKind kind = record.moment.kind;
    const bool covers = kind == EventKind::BlackOpened || kind == EventKind::LoadingOpened ||
                        kind == EventKind::LoadingPromoted || kind == EventKind::SeamlessMaskOpened;
    if (record.complete() || record.requests.empty() || (record.saw(EventKind::TeleportStarted) && !covers)) {
        return nullptr;
    }
    return &makeCurrent(record, &record.episodes[record.requests.back()]);
}

EpisodeFacts* currentOrNewTeleport(PlayerRecord& record) {
    EpisodeFacts* facts = currentTeleport(record);
    if (!facts && !record.complete()) {
        EpisodeFacts* request = record.requests.empty() ? nullptr : &record.episodes[record.requests.back()];
        // A record may begin in the middle of a teleport, during which the player asks for the next.
        if (request && !request->answeredMs && !record.teleport.latest && record.saw(EventKind::TeleportStarted) &&
            record.saw(EventKind::TeleportAnswered)) {
            request = nullptr;
        }
        facts = &makeCurrent(record, request);
        facts->partial = request == nullptr;
    }
    return facts;
}

EpisodeFacts* teleportNamedBy(PlayerRecord& record, const Event& event) {
    const auto version = event.integer(Field::Version);
    const auto found = version ? record.byVersion.find(*version) : record.byVersion.end();
    return found == record.byVersion.end() ? nullptr : &record.episodes[found->second];
}

void noteRelease(PlayerRecord& record, EpisodeFacts& facts) {
    if (!facts.episode.groundConfirmedMs && !facts.earlyRelease && !record.travelling()) {
        facts.earlyRelease = record.moment;
    }
}

bool trackTeleport(PlayerRecord& record, const Event& event) {
    using enum EventKind;
    switch (event.kind) {
    case TeleportStarted: onTeleportStarted(record, event); return true;
    case TeleportFinished: onTeleportFinished(record, event); return true;
    case GroundConfirmed: onGroundConfirmed(record); return true;
    case SequenceStarted: onSequenceStarted(record, event); return true;
    case StallAlarm:
    case ProbeGaveUp:
    case WorldSwitchStarted:
    case SkillStarted:
    case SequenceTimedOut: onTeleportStep(record, event); return true;
    case PhaseChanged:
    case StreamingStarted:
    case StreamingFinished:
    case TransitionEntered:
    case TransitionLeft:
    case SequenceStopped:
    case PropsHidden:
    case PropsShown:
    case LoadingTimedOut: onTeleportAside(record, event); return true;
    case EngineBreach:
        record.note(FindingCode::EngineBreach, Text("finding.breach", "The real engine would have crashed here."),
                    breachWords(event.text(Field::Cause)), record.running(record.teleport));
        return true;
    default: return false;
    }
}

} // namespace waygate
