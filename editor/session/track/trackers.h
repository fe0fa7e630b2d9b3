#pragma once

#include "editor/session/track/player_record.h"

namespace waygate {

// Each tracker reads the events of one topic into the record, and says whether the event was its own.

bool trackRequest(PlayerRecord& record, const Event& event);
bool trackTeleport(PlayerRecord& record, const Event& event);
bool trackCover(PlayerRecord& record, const Event& event);
bool trackLoadDone(PlayerRecord& record, const Event& event);
bool trackEntity(PlayerRecord& record, const Event& event);
bool trackReborn(PlayerRecord& record, const Event& event);
bool trackMovement(PlayerRecord& record, const Event& event);
bool trackTravel(PlayerRecord& record, const Event& event);
bool trackConnection(PlayerRecord& record, const Event& event);
bool trackCrash(PlayerRecord& record, const Event& event);

/// For a message_lost event.
void trackLinkLoss(PlayerRecord& record, const Event& event);

/// Makes the pending join a failed episode, and gives the index of its finding.
std::size_t failJoin(PlayerRecord& record, const Event& failure);

/// Notes what the player sees from the tick that has just ended until `nextMs`.
void watchScreen(PlayerRecord& record, Millis nextMs);
/// Whether a cover, or a sequence of the transition level, hides the world now.
bool worldHidden(const PlayerRecord& record);
/// Lists the covers that are up in a new episode. It takes over those that `predecessor` held.
void inheritCovers(PlayerRecord& record, EpisodeFacts& facts, const EpisodeFacts* predecessor);

/// The teleport under way. In a record with no line for the start, the first sign of one turns the latest request into
/// it.
EpisodeFacts* currentTeleport(PlayerRecord& record);
/// Likewise, for a line that only a teleport writes: with no request either, it begins one.
EpisodeFacts* currentOrNewTeleport(PlayerRecord& record);
/// Removes the request that a teleport_started line belongs to from those that wait.
EpisodeFacts* takeRequest(PlayerRecord& record, const Event& started);
/// The teleport with the event's serverMoveVersion.
EpisodeFacts* teleportNamedBy(PlayerRecord& record, const Event& event);
/// The current event lets the player go; that is early unless the ground is confirmed.
void noteRelease(PlayerRecord& record, EpisodeFacts& facts);
/// Ends a travel that has no line for its end.
void leaveTravel(PlayerRecord& record, EpisodeFacts& travel, Outcome otherwise);

} // namespace waygate
