#pragma once

#include "runtime/base/result.h"

#include <filesystem>

namespace waygate {

/// Writes a small working project, and returns the relative names of its files. The folder may exist, but no file
/// in it is ever replaced. An empty `name` means the folder's.
Result<std::vector<std::string>> createProject(const std::filesystem::path& folder, std::string name = {});

} // namespace waygate
