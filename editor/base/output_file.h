#pragma once

#include "runtime/base/result.h"

#include <filesystem>

namespace waygate {

/// Writes a log, a trace or a report, creating the folders above it. If that fails, an older file stays as it was.
Status writeOutputFile(const std::filesystem::path& file, std::string_view bytes);

} // namespace waygate
