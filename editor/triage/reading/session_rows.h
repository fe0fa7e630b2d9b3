#pragma once

#include "editor/session/session.h"
#include "editor/triage/model/play_test.h"

namespace waygate {

/// What triage keeps of a session of one log. The caller adds the digests and the place.
SessionRows rowsOf(const Session& session, SentencePool& sentences);

} // namespace waygate
