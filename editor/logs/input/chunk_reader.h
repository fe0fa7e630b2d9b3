#pragma once

#include "editor/base/job.h"
#include "editor/logs/input/log_file.h"

#include <functional>

namespace waygate {

/// Some lines that follow one another.
struct LineChunk {
    std::string_view text;
    std::span<const std::uint32_t> ends; ///< where each line's LF is
    ByteRange range; ///< in the file; it is longer than `text` if the last line was cut to the limit
    std::size_t lineLimitBytes = 0;
    bool unterminated = false; ///< this is the log's last line, alone, and it has no LF yet

    /// Calls visit(line, start). The line has no line end, and is cut to the limit.
    template <class Visit>
    void forEachLine(Visit visit) const {
        std::uint32_t start = 0;
        for (const std::uint32_t end : ends) {
            std::string_view line(std::to_address(text.begin()) + start,
                                  std::min<std::size_t>(end - start, lineLimitBytes));
            while (line.ends_with('\r')) {
                line.remove_suffix(1);
            }
            visit(line, start);
            start = end + 1;
        }
    }
};

/// Replaces `ends` with the end of every whole line of `text`, which is shorter than 4 GB.
void findLineEnds(std::string_view text, std::vector<std::uint32_t>& ends);

/// Chunks are worked on by several threads at once. What each returns is called later, in the order of the file.
using InFileOrder = std::function<void()>;
using ChunkWork = std::function<InFileOrder(const LineChunk&)>;

/// `range` begins at the start of a line.
Status readChunks(const LogFile& file, ByteRange range, std::size_t lineLimitBytes, const JobControl& control,
                  const ChunkWork& work);

} // namespace waygate
