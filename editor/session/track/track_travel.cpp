#include "editor/base/ascii.h"
#include "editor/base/map_names.h"
#include "editor/session/track/engine_failure.h"
#include "editor/session/track/trackers.h"

namespace waygate {
namespace {

void nameMap(Episode& episode, std::string package) {
    episode.level = shortMapName(package);
    episode.map = std::move(package);
}

/// With no line for its outcome, a teleport that ends as a travel begins was cut short by it.
void suspectAbortedTeleport(PlayerRecord& record) {
    EpisodeFacts* teleport = record.latest(record.teleport);
    if (teleport && teleport->outcomeGuessed && teleport->episode.endMs == record.nowMs()) {
        teleport->episode.outcome = Outcome::Aborted;
    }
}

void beginTravel(PlayerRecord& record, const Event& event, TravelMode mode) {
    if (EpisodeFacts* earlier = record.running(record.travel)) {
        const bool cutShort = earlier->episode.mode == TravelMode::Seamless;
        leaveTravel(record, *earlier, cutShort ? Outcome::Superseded : Outcome::Unknown);
        if (cutShort) {
            constexpr std::size_t mostWorlds = 64;
            record.overtakenTravels.insert(record.overtakenTravels.begin(), earlier->index);
            record.overtakenTravels.resize(std::min(record.overtakenTravels.size(), mostWorlds));
        }
    }
    suspectAbortedTeleport(record);
    EpisodeFacts& facts = record.begin(Mover::Travel);
    record.travelBefore = record.travel.latest;
    record.travel = {facts.index, true};
    record.joinIsPending = false;
    facts.hosted = std::exchange(record.serverTravelMs, {}).value_or(-neverMs) >= record.nowMs() - graceMs;
    facts.playersBefore = record.players;
    record.travelFailure.reset();
    facts.announced = true;
    facts.episode.mode = mode;
    nameMap(facts.episode, packageOf(event.text(Field::Url)));
    if (mode == TravelMode::Hard) {
        facts.episode.kept.emplace();
        // The guests join again. A listen server has a player of its own.
        record.players = ascii::lower(event.text(Field::Url)).find("?listen") == std::string::npos ? 0 : 1;
    } else {
        record.players = 0;
    }
    inheritCovers(record, facts, nullptr);
    record.cite(facts);
}

void onWorldBroughtUp(PlayerRecord& record, const Event& event) {
    EpisodeFacts* travel = record.running(record.travel);
    if (!travel || travel->broughtUpMs) {
        return;
    }
    Episode& episode = travel->episode;
    std::string package = packageOf(event.text(Field::Map));
    const bool named = !package.empty() && !episode.map.empty();
    const bool destination = named && sameMap(package, episode.map);
    record.cite(*travel);
    // A hard travel blocks, so the next world is its own whatever it is called.
    if (episode.mode == TravelMode::Seamless && !destination) {
        travel->transitionMap = std::move(package);
        return;
    }
    travel->broughtUpMs = record.nowMs();
    if (episode.map.empty() || (destination && shortMapName(episode.map) == episode.map)) {
        nameMap(episode, std::move(package));
    }
}

/// How far the length that a finishing line states may be from what the clock shows.
constexpr double statedLengthToleranceMs = 500;

/// Play-in-editor interleaves several worlds. The length that a finishing line states says which start is its own.
EpisodeFacts* finishedTravel(PlayerRecord& record, const Event& event, TravelMode mode) {
    EpisodeFacts* best = record.running(record.travel);
    best = best && best->episode.mode == mode ? best : nullptr;
    const std::optional<double> seconds = mode == TravelMode::Seamless ? event.number(Field::Seconds) : std::nullopt;
    const auto missMs = [&](const EpisodeFacts& travel) {
        return std::abs(static_cast<double>(record.nowMs() - travel.episode.startMs) - *seconds * 1000);
    };
    for (const std::size_t index : seconds ? std::span(record.overtakenTravels) : std::span<std::size_t>()) {
        if (EpisodeFacts& other = record.episodes[index];
            missMs(other) <= statedLengthToleranceMs && (!best || missMs(other) < missMs(*best))) {
            best = &other;
        }
    }
    return best;
}

/// With no line for a travel's start, its stated length shows whether it was what ended a teleport.
void callOffTeleportAtStart(PlayerRecord& record, double seconds) {
    EpisodeFacts* teleport = record.latest(record.teleport);
    if (teleport && teleport->outcomeGuessed && !teleport->episode.groundConfirmedMs &&
        std::abs(static_cast<double>(record.nowMs() - *teleport->episode.endMs) - seconds * 1000) <=
            statedLengthToleranceMs) {
        teleport->episode.outcome = Outcome::Aborted;
    }
}

void onTravelFinished(PlayerRecord& record, const Event& event, TravelMode mode) {
    record.networkFailure.reset();
    if (EpisodeFacts* travel = finishedTravel(record, event, mode)) {
        record.cite(*travel);
        record.end(*travel, travel->listenFailed ? Outcome::Failed : Outcome::Completed);
        std::erase(record.overtakenTravels, travel->index);
    } else if (const std::optional<double> seconds = event.number(Field::Seconds)) {
        callOffTeleportAtStart(record, *seconds);
    }
}

/// Adds the line to the finding that it repeats, if there is one.
bool joinFinding(PlayerRecord& record, std::optional<std::size_t> finding) {
    if (!finding || record.nowMs() - record.findings[*finding].evidence.back().timeMs > graceMs) {
        return false;
    }
    record.findings[*finding].evidence.push_back(record.moment);
    return true;
}

/// When a hard travel fails, the engine first loads the default map, and logs the failure after that.
EpisodeFacts* travelBeforeDefaultMap(PlayerRecord& record, const Event& failure) {
    EpisodeFacts* before = record.at(record.travelBefore);
    const EpisodeFacts* fallback = record.latest(record.travel);
    if (!before || before->episode.mode != TravelMode::Hard || fallback->episode.mode != TravelMode::Hard ||
        before->broughtUpMs || before->episode.outcome == Outcome::Failed) {
        return nullptr;
    }
    const Episode& loaded = fallback->episode;
    const bool neverArrived = before->episode.outcome == Outcome::Unknown || record.tells(EventKind::WorldBroughtUp);
    const bool named = !before->episode.level.empty() &&
                       failure.text(Field::Cause).find(before->episode.level) != std::string_view::npos;
    const bool inTurn = loaded.startMs - before->episode.endMs.value_or(0) <= graceMs &&
                        record.nowMs() - loaded.endMs.value_or(record.nowMs()) <= graceMs;
    return inTurn && (neverArrived || named) && (loaded.endMs || fallback->broughtUpMs || named) ? before : nullptr;
}

void onTravelFailure(PlayerRecord& record, const Event& event) {
    if (joinFinding(record, record.travelFailure)) {
        return;
    }
    if (record.joinIsPending && event.text(Field::Type) == "PendingNetGameCreateFailure") {
        record.travelFailure = failJoin(record, event);
        return;
    }
    EpisodeFacts* travel = travelBeforeDefaultMap(record, event);
    const Millis leftMs = travel ? travel->episode.endMs.value_or(record.nowMs()) : record.nowMs();
    travel = travel ? travel : record.running(record.travel);
    if (travel && travel->broughtUpMs.value_or(neverMs) < record.nowMs() - graceMs) {
        leaveTravel(record, *travel, Outcome::Unknown);
        travel = nullptr;
    }
    Message message = Text("finding.travel_failed.early", "A map travel failed before its map began to load.");
    if (travel) {
        record.cite(*travel);
        record.end(*travel, Outcome::Failed);
        travel->episode.endMs = leftMs;
        message = Text("finding.travel_failed", "The travel to {map} failed, so the player never arrived.")
                      .with("map", travel->episode.map);
    }
    record.travelFailure = record.findings.size();
    noteEngineFailure(record, FindingCode::TravelFailed, message, event, travel);
}

void onTravelNotBegun(PlayerRecord& record, const Event& event) {
    const Message cause =
        event.kind == EventKind::TravelRefused
            ? Text("finding.travel_refused.editor", "Seamless travel does not work in single-process play-in-editor.")
            : Text("finding.travel_refused.busy", "Another travel was pending or under way.");
    record.note(FindingCode::TravelRefused,
                Text("finding.travel_refused", "A map travel was asked for and never began, so the player stayed put."),
                cause, record.running(record.travel));
}

void onPawnNotSpawned(PlayerRecord& record, const Event& event) {
    EpisodeFacts* travel = record.latest(record.travel);
    if (!travel || travel->has(event.kind) ||
        record.nowMs() - travel->episode.endMs.value_or(record.nowMs()) > aftermathMs) {
        return;
    }
    record.cite(*travel);
    record.note(
        FindingCode::PawnNotSpawned,
        Text("finding.no_pawn", "{map} loaded, but no pawn was spawned, so the player has nothing to control.")
            .with("map", travel->episode.map),
        Text("finding.no_pawn.cause", "Most often the pawn would collide at its start, or the map has no PlayerStart."),
        travel);
}

/// A guest may take minutes to arrive.
void onPlayerHandled(PlayerRecord& record) {
    if (EpisodeFacts* travel = record.latest(record.travel)) {
        record.cite(*travel);
        travel->hosted = true;
        ++travel->playersHandled;
        ++record.players;
    }
}

void onTravelAside(PlayerRecord& record, const Event& event) {
    EpisodeFacts* travel = record.latest(record.travel);
    if (travel && record.nowMs() - travel->episode.endMs.value_or(record.nowMs()) > graceMs) {
        travel = nullptr;
    }
    if (event.kind == EventKind::ActorNotKept) {
        record.note(
            FindingCode::ActorNotKept,
            Text("finding.actor_not_kept", "The actor {actor} of level {level} was marked to travel, and did not.")
                .with("actor", event.text(Field::Actor))
                .with("level", event.text(Field::Level)),
            Text("finding.actor_not_kept.cause", "Only actors of the persistent level travel, and no level script."),
            travel);
    }
    if (!travel) {
        return;
    }
    record.cite(*travel);
    if (event.kind == EventKind::ListenFailed) {
        travel->listenFailed = true;
    } else if (event.kind == EventKind::ActorsKept) {
        travel->episode.kept = splitNames(event.text(Field::Names));
    }
}

} // namespace

void leaveTravel(PlayerRecord& record, EpisodeFacts& travel, Outcome otherwise) {
    const Outcome arrived = travel.listenFailed ? Outcome::Failed : Outcome::Completed;
    record.end(travel, travel.broughtUpMs ? arrived : otherwise);
    travel.episode.endMs = travel.broughtUpMs.value_or(record.nowMs());
}

bool trackTravel(PlayerRecord& record, const Event& event) {
    using enum EventKind;
    if (record.localBrowseMs && (event.kind == MapLoadStarted || event.kind == WorldBroughtUp ||
                                 event.kind == MapLoadFinished || event.kind == TravelFailure)) {
        record.localBrowseMs.reset();
    }
    switch (event.kind) {
    case MapLoadStarted: beginTravel(record, event, TravelMode::Hard); return true;
    case SeamlessTravelStarted: beginTravel(record, event, TravelMode::Seamless); return true;
    case Browse:
        record.joinIsPending = !hostOf(event.text(Field::Url)).empty();
        record.join = record.joinIsPending ? std::optional(record.moment) : std::nullopt;
        record.localBrowseMs = record.joinIsPending ? std::nullopt : std::optional(record.nowMs());
        suspectAbortedTeleport(record);
        return true;
    case ServerTravelProcessed:
        record.serverTravelMs = record.nowMs();
        suspectAbortedTeleport(record);
        return true;
    case WorldBroughtUp: onWorldBroughtUp(record, event); return true;
    case MapLoadFinished: onTravelFinished(record, event, TravelMode::Hard); return true;
    case SeamlessTravelFinished: onTravelFinished(record, event, TravelMode::Seamless); return true;
    case TravelFailure: onTravelFailure(record, event); return true;
    case PawnNotSpawned: onPawnNotSpawned(record, event); return true;
    case TravelRefused:
    case TravelIgnored: onTravelNotBegun(record, event); return true;
    case ListenFailed:
    case ActorNotKept:
    case ActorsKept: onTravelAside(record, event); return true;
    case SeamlessPlayerHandled: onPlayerHandled(record); return true;
    default: return false;
    }
}

} // namespace waygate
