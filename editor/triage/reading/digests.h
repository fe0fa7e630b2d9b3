#pragma once

#include "editor/logs/input/log_file.h"
#include "runtime/config/log_rules.h"

#include <stop_token>

namespace waygate {

// Each is XXH3 with 128 bits, in hexadecimal.

/// Of the log's text, so that it is the same in any folder or archive.
Result<std::string> digestOfLog(const LogFile& log, const std::stop_token& stop = {});

/// Of what else a session's rows depend on: the rules, and Waygate's version.
std::string digestOfReading(const LogRules& rules);

} // namespace waygate
