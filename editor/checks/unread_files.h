#pragma once

#include "editor/session/model/finding.h"

#include <filesystem>

namespace waygate {

/// Warns of YAML that looks meant for the project but is not read: a name that is nearly right, or a file too deep.
std::vector<Finding> findUnreadFiles(const std::filesystem::path& folder);

} // namespace waygate
