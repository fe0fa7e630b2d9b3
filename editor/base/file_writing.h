#pragma once

#include "runtime/base/result.h"

#include <filesystem>

namespace waygate {

struct FileWrite {
    std::filesystem::path path;
    std::optional<std::string> bytes; ///< none: the file is removed
};

/// Writes every file beside its place, and only then renames them all into place and removes the others. So a
/// read-only file or a full disk changes nothing, and a crash leaves each file whole. Folders are made as needed.
/// `done` hears of each write that has taken effect, by its index.
Status writeFiles(const std::vector<FileWrite>& writes, const std::function<void(std::size_t)>& done = {});

} // namespace waygate
