#include "editor/session/model/link_loss.h"
#include "editor/session/track/engine_failure.h"
#include "editor/session/track/trackers.h"

namespace waygate {
namespace {

FailedConnection connectionOf(const Event& event) {
    const std::string_view driver = event.text(Field::Name);
    const auto mentions = [&](std::string_view word) {
        return driver.find(word) != std::string_view::npos ||
               event.text(Field::Cause).find(word) != std::string_view::npos;
    };
    if (mentions("BeaconNetDriver") || mentions("BeaconClient") || mentions("BeaconHost") ||
        mentions("DemoNetDriver")) {
        return FailedConnection::Other;
    }
    if (mentions("PendingNetDriver") || event.text(Field::Type) == "PendingConnectionFailure") {
        return FailedConnection::Pending;
    }
    // A beacon's driver is often named after its object, as IpNetDriver_1.
    if (driver.find("NetDriver") != std::string_view::npos && !mentions("GameNetDriver")) {
        return FailedConnection::Other;
    }
    return mentions("IsServer: YES")   ? FailedConnection::Guest
           : mentions("GameNetDriver") ? FailedConnection::Own
                                       : FailedConnection::Unnamed;
}

void onGuestLeft(PlayerRecord& record) {
    record.players = std::max(record.players - 1, 0);
    if (EpisodeFacts* travel = record.latest(record.travel);
        travel && record.nowMs() - travel->episode.endMs.value_or(record.nowMs()) <= guestArrivalMs) {
        travel->guestLeft = true;
    }
}

void noteOwnFailure(PlayerRecord& record, const Event& event) {
    EpisodeFacts* during = record.running(record.teleport);
    during = during ? during : record.running(record.travel);
    if (during) {
        record.cite(*during);
    }
    const Message message = event.text(Field::Type) == "NetDriverListenFailure"
                                ? Text("finding.connection_lost.listen", "The game could not listen for other players.")
                                : Text("finding.connection_lost", "The player lost the connection to the server.");
    record.disconnectsMs.push_back(record.nowMs());
    noteEngineFailure(record, FindingCode::ConnectionLost, message, event, during);
}

void onNetworkFailure(PlayerRecord& record, const Event& event) {
    using enum FailedConnection;
    FailedConnection connection = connectionOf(event);
    std::optional<NetworkFailureFacts>& earlier = record.networkFailure;
    // The lines after a guest's or a join's first may name only the game's driver.
    const bool repeats = earlier && record.nowMs() - earlier->lastMs <= graceMs &&
                         (connection == Unnamed || connection == earlier->connection ||
                          (connection == Own && earlier->connection != Other));
    if (repeats) {
        earlier->lastMs = record.nowMs();
        if (earlier->finding) {
            record.findings[*earlier->finding].evidence.push_back(record.moment);
        }
        return;
    }
    if (connection == Unnamed) {
        connection = record.joinIsPending ? Pending : Own;
    }
    if (connection == Pending) {
        failJoin(record, event);
    } else if (connection == Own) {
        noteOwnFailure(record, event);
    } else if (connection == Guest) {
        onGuestLeft(record);
        noteEngineFailure(
            record, FindingCode::GuestLost,
            Text("finding.guest_lost", "This host lost one of its guests, and kept its own game running."), event,
            nullptr);
    }
    earlier = {connection, record.nowMs(),
               connection == Other ? std::nullopt : std::optional(record.findings.size() - 1)};
}

} // namespace

std::size_t failJoin(PlayerRecord& record, const Event& failure) {
    EpisodeFacts& facts = record.begin(Mover::Join);
    facts.episode.level.clear();
    if (const std::optional<Evidence> browse = std::exchange(record.join, {})) {
        facts.episode.startMs = browse->timeMs;
        facts.episode.evidence = {*browse};
        facts.cited.set(static_cast<std::size_t>(browse->kind));
    }
    record.joinIsPending = false;
    record.cite(facts);
    record.end(facts, Outcome::Failed);
    noteEngineFailure(
        record, FindingCode::JoinFailed,
        Text("finding.join_failed", "The player tried to join another machine's game, and did not get in."), failure,
        &facts)
        .evidence = facts.episode.evidence;
    return record.findings.size() - 1;
}

bool trackConnection(PlayerRecord& record, const Event& event) {
    switch (event.kind) {
    case EventKind::NetworkFailure: onNetworkFailure(record, event); return true;
    case EventKind::GuestJoined: ++record.players; return true;
    case EventKind::ConnectionClosed:
        if (connectionOf(event) != FailedConnection::Other) {
            onGuestLeft(record);
        }
        return true;
    default: return false;
    }
}

void trackLinkLoss(PlayerRecord& record, const Event& event) {
    const std::optional<LinkLoss> loss = event.word<LinkLoss>(Field::Name);
    const Evidence moment{.timeMs = event.timeMs};
    record.lostEvents = loss == LinkLoss::Events && !record.lostEvents ? moment : record.lostEvents;
    record.lostLine = loss == LinkLoss::Line && !record.lostLine ? moment : record.lostLine;
    record.lostFarewell = record.lostFarewell || loss == LinkLoss::Farewell;
}

} // namespace waygate
