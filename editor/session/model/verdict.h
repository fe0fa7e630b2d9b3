#pragma once

#include "editor/session/model/report.h"

namespace waygate {

/// What happened, in plain words: which cover, whose, and who held the party up.
Message verdictOf(const Episode& episode);

/// The whole report in a sentence. A record with no episode is "no evidence", never healthy.
Message headlineOf(const Report& report);

/// "340 ms", "1.25 s" or "2 min 5 s".
Message durationWords(Millis durationMs);

/// "the black screen of story", "the Loading screen".
Message coverWords(Cover cover, std::string_view owner);

} // namespace waygate
