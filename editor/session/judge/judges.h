#pragma once

#include "editor/session/model/report.h"
#include "editor/session/track/player_record.h"

namespace waygate {

// The judges run once, on a record that takes no more events, and in this order.

/// Decides what became of the episodes still under way, and fills in each episode's covers and mask path.
void settle(PlayerRecord& record);

void judgeTeleports(PlayerRecord& record);
void judgeLoadDones(PlayerRecord& record);
void judgeCovers(PlayerRecord& record);
void judgeRescues(PlayerRecord& record);
void judgeUnfinished(PlayerRecord& record);

/// Finds the parties among all records, who held each up, and who went on too early.
void judgeParties(std::span<PlayerRecord> records, std::vector<BlindSpot>& blindSpots);

void listBlindSpots(const PlayerRecord& record, std::vector<BlindSpot>& blindSpots);

/// What was on the screen at a moment of the episode: its topmost cover, or nothing.
Message screenWords(const Episode& episode, Millis timeMs);
/// What a teleport was waiting for when its lines stopped.
Message waitWords(const PlayerRecord& record, const EpisodeFacts& facts);

/// Whether the record goes on for long enough after that time that a line which is due would be there.
bool overdue(const PlayerRecord& record, Millis sinceMs);

} // namespace waygate
