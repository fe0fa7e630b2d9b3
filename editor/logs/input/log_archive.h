#pragma once

#include "editor/logs/input/log_spool.h"

struct archive;

namespace waygate {

/// Walks through the files of a zip, tar or similar archive, or the one file of a gzip.
class ArchiveReader {
public:
    ArchiveReader(std::filesystem::path file, std::string name);

    /// Moves to the next file and gives its path in the archive, which is empty for a gzip's. None at the end.
    Result<std::optional<std::string>> next();

    /// The next bytes of the current file.
    Result<std::string_view> read();

    /// How much of the archive has been read, from 0 to 1.
    [[nodiscard]] double progress() const;

private:
    void open(bool asOneFile);
    [[nodiscard]] Error failure() const;

    std::unique_ptr<archive, int (*)(archive*)> archive_;
    std::filesystem::path file_;
    std::string name_;
    std::uint64_t packedBytes_ = 0;
    bool opened_ = false;
    std::size_t entries_ = 0;
    std::string buffer_;
};

} // namespace waygate
