#include "editor/session/model/map_names.h"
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
    }
    suspectAbortedTeleport(record);
    EpisodeFacts& facts = record.begin(Mover::Travel);
    record.travel = {facts.index, true};
    record.travelFailure.reset();
    facts.announced = true;
    facts.episode.mode = mode;
    nameMap(facts.episode, packageOf(event.text(Field::Url)));
    if (mode == TravelMode::Hard) {
        facts.episode.kept.emplace();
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

void onTravelFinished(PlayerRecord& record, TravelMode mode) {
    EpisodeFacts* travel = record.running(record.travel);
    record.disconnect.reset();
    if (travel && travel->episode.mode == mode) {
        record.cite(*travel);
        record.end(*travel, travel->listenFailed ? Outcome::Failed : Outcome::Completed);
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

Message engineReason(const Event& event) {
    std::string_view reason = event.text(Field::Cause);
    reason.remove_prefix(std::min(reason.find_first_not_of(' '), reason.size()));
    if (reason.size() >= 2 && reason.front() == '\'' && reason.back() == '\'') {
        reason = reason.substr(1, reason.size() - 2);
    }
    const std::string_view type = event.text(Field::Type);
    if (reason.empty()) {
        return type.empty()
                   ? Message()
                   : Text("finding.engine.type", "The engine reported {type}, and gave no reason.").with("type", type);
    }
    return Text("finding.engine.reason", "The engine reported {type}: {reason}")
        .with("type", type)
        .with("reason", reason);
}

void onTravelFailure(PlayerRecord& record, const Event& event) {
    if (joinFinding(record, record.travelFailure)) {
        return;
    }
    EpisodeFacts* travel = record.running(record.travel);
    if (travel && travel->broughtUpMs.value_or(neverMs) < record.nowMs() - graceMs) {
        leaveTravel(record, *travel, Outcome::Unknown);
        travel = nullptr;
    }
    Message message = Text("finding.travel_failed.early", "A map travel failed before its map began to load.");
    if (travel) {
        record.cite(*travel);
        record.end(*travel, Outcome::Failed);
        message = Text("finding.travel_failed", "The travel to {map} failed, so the player never arrived.")
                      .with("map", travel->episode.map);
    }
    record.travelFailure = record.findings.size();
    record.note(FindingCode::TravelFailed, message, engineReason(event), travel);
}

void onNetworkFailure(PlayerRecord& record, const Event& event) {
    if (joinFinding(record, record.disconnect)) {
        return;
    }
    EpisodeFacts* during = record.running(record.teleport);
    during = during ? during : record.running(record.travel);
    if (during) {
        record.cite(*during);
    }
    const Message message = event.text(Field::Type) == "NetDriverListenFailure"
                                ? Text("finding.connection_lost.listen", "The game could not listen for other players.")
                                : Text("finding.connection_lost", "The player lost the connection to the server.");
    record.disconnect = record.findings.size();
    record.disconnectsMs.push_back(record.nowMs());
    record.note(FindingCode::ConnectionLost, message, engineReason(event), during);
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
    switch (event.kind) {
    case MapLoadStarted: beginTravel(record, event, TravelMode::Hard); return true;
    case SeamlessTravelStarted: beginTravel(record, event, TravelMode::Seamless); return true;
    case Browse:
    case ServerTravelProcessed: suspectAbortedTeleport(record); return true;
    case WorldBroughtUp: onWorldBroughtUp(record, event); return true;
    case MapLoadFinished: onTravelFinished(record, TravelMode::Hard); return true;
    case SeamlessTravelFinished: onTravelFinished(record, TravelMode::Seamless); return true;
    case TravelFailure: onTravelFailure(record, event); return true;
    case NetworkFailure: onNetworkFailure(record, event); return true;
    case TravelRefused:
    case TravelIgnored: onTravelNotBegun(record, event); return true;
    case ListenFailed:
    case ActorNotKept:
    case ActorsKept:
    case SeamlessPlayerHandled: onTravelAside(record, event); return true;
    default: return false;
    }
}

} // namespace waygate
