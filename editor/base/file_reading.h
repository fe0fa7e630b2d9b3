#pragma once

#include <QFile>

#include <filesystem>
#include <span>

namespace waygate {

struct ByteRange {
    std::uint64_t from = 0;
    std::uint64_t to = 0;

    [[nodiscard]] std::uint64_t size() const { return to - from; }
    bool operator==(const ByteRange&) const = default;
};

/// Reads a file that another program may be writing, and lets that program rename or delete it meanwhile. It reads by
/// copying: a mapped file would kill the reader when the game truncates it.
class FileReader {
public:
    explicit FileReader(const std::filesystem::path& file);

    [[nodiscard]] bool isOpen() const { return file_.isOpen(); }

    /// How many bytes were there.
    std::size_t read(std::uint64_t offset, std::span<char> into);
    std::string read(ByteRange range);

    /// Goes on where the last read ended, so it suits a pipe too. None if reading failed.
    std::optional<std::size_t> readOn(std::span<char> into);

private:
    QFile file_;
};

/// Tells whether a file has changed.
struct FileStamp {
    std::int64_t changedAt = 0; ///< in the system's own unit, of a millisecond or less
    std::uint64_t bytes = 0;

    bool operator==(const FileStamp&) const = default;
};

/// None if there is no such file.
std::optional<FileStamp> stampOf(const std::filesystem::path& file);

} // namespace waygate
