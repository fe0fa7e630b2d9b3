#pragma once

#include <filesystem>
#include <vector>

namespace waygate {

/// What a folder holds, in no order. After an error, the entries up to there.
std::vector<std::filesystem::directory_entry> listFolder(const std::filesystem::path& folder, std::error_code& error);

} // namespace waygate
