#pragma once

#include "editor/logs/set/log_set.h"

namespace waygate {

enum class LogChange {
    None,
    Grown,
    Replaced ///< truncated, or rotated: its name now stands for another file
};

/// A file that is missing has not changed: it may be in the middle of its rotation.
LogChange changeOf(const ClientLog& log);

/// Reads what was added to each log, and all of one that was replaced. Gives the gravest change.
Result<LogChange> catchUp(LogSet& logs, const JobControl& control = {});

} // namespace waygate
