#pragma once

#include "app/cli/command.h"

namespace waygate {

Argument junitOption(std::string& file);

/// Prints the report, and writes it as JUnit XML too unless `file` is empty.
ExitCode reportWithJunit(const Console& console, const Report& report, std::string_view suite, const std::string& file);

} // namespace waygate
