#pragma once

#include "editor/session/track/player_record.h"

namespace waygate {

/// A finding for a travel or network failure, whose cause and advice follow the engine's type of failure.
Finding& noteEngineFailure(PlayerRecord& record, FindingCode code, Message message, const Event& failure,
                           const EpisodeFacts* facts);

} // namespace waygate
