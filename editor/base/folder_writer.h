#pragma once

#include "runtime/base/result.h"

#include <filesystem>
#include <memory>
#include <vector>

namespace waygate {

struct FileWrite {
    std::string name;                 ///< relative to the folder
    std::optional<std::string> bytes; ///< none: the file is removed
};

/// The right to change a folder, which one writer holds at a time, in any process.
class FolderWriter {
public:
    /// Waits for its turn. If the last writer was killed, its change is then finished or taken back.
    static Result<FolderWriter> lock(const std::filesystem::path& folder);

    /// Changes all of the files or none. The new files are written beside the old ones, and a journal that lists them
    /// is the point from which the change counts. What remains after it is only renaming.
    [[nodiscard]] Status write(const std::vector<FileWrite>& writes) const;

private:
    std::filesystem::path folder_;
    std::shared_ptr<void> lock_;
};

} // namespace waygate
