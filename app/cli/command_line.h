#pragma once

#include "app/cli/console.h"

namespace waygate {

/// Parses the arguments (UTF-8, without the program's name) and carries the command out.
ExitCode runCommandLine(std::vector<std::string> arguments);

} // namespace waygate
