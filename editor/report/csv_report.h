#pragma once

#include "editor/base/output_file.h"
#include "editor/session/model/report.h"
#include "editor/session/session.h"

namespace waygate {

/// One row for each episode, in UTF-8 with the byte-order mark that Excel needs. Each ends with the report's
/// conclusion; with no episode, one row holds only that.
std::string episodesCsv(const Session& session, const Translator& translator = {});

extern const OutputKind episodesCsvOutput;

} // namespace waygate
