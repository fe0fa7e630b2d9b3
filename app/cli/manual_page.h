#pragma once

#include "app/cli/command.h"

namespace waygate {

/// The manual page in troff, which the build asks for with --manual-page.
std::string manualPage(const std::vector<Command>& commands);

} // namespace waygate
