#pragma once

#include "editor/base/file_reading.h"

#include <cstdint>
#include <memory>
#include <vector>

namespace waygate {

/// Where each line of a log is, at four bytes a line. Copies share their memory, so that a log that grows can be
/// extended in the background while a view reads the older copy.
class LineIndex {
public:
    /// Adds lines that begin at `offset` plus each of `starts`. The last of them ends, with its LF, at `end`.
    void append(std::uint64_t offset, std::vector<std::uint32_t> starts, std::uint64_t end);

    /// Takes back the latest appends, until `lines` are left.
    void rewindTo(std::int64_t lines);

    [[nodiscard]] std::int64_t lineCount() const;

    /// With its line end. Lines count from 1.
    [[nodiscard]] ByteRange rangeOf(std::int64_t line) const;

private:
    struct Block {
        std::int64_t linesBefore;
        std::uint64_t offset;
        std::uint64_t end;
        std::shared_ptr<const std::vector<std::uint32_t>> starts;
    };

    std::vector<Block> blocks_;
};

} // namespace waygate
