#pragma once

#include "editor/triage/model/play_test.h"
#include "editor/triage/store/database.h"

namespace waygate {

// A session as rows of the saved file's tables, and back.

/// Does nothing if the file has a copy of that log which this one does not replace.
void putSession(Database& database, const SessionRows& session, const std::string& presentReading);

/// By digest.
std::map<std::string, SessionRows> selectSessions(Database& database);

} // namespace waygate
