#pragma once

#include "editor/logs/line_splitter.h"
#include "editor/logs/log_file.h"

#include <functional>
#include <stop_token>

namespace waygate {

/// How long work over a log is done. None of it changes the result.
struct ScanControl {
    unsigned threads = 0;                ///< 0: one for each core
    std::size_t chunkBytes = 256 * 1024; ///< fits a core's own cache
    Instructions instructions = Instructions::Best;
    std::stop_token stop;
    std::function<void(double share)> onProgress; ///< called from any thread, but from one at a time
};

/// Some lines that follow one another.
struct LineChunk {
    std::string_view text;
    std::span<const LineEnd> ends;
    ByteRange range; ///< in the file; it is longer than `text` if the last line was cut to the limit
    std::size_t lineLimitBytes = 0;
    bool unterminated = false; ///< this is the log's last line, alone, and it has no LF yet

    /// Calls visit(line, start, bytes). The line has no line end, and is cut to the limit.
    template <class Visit>
    void forEachLine(Visit visit) const {
        std::uint32_t start = 0;
        for (const LineEnd end : ends) {
            std::string_view line(std::to_address(text.begin()) + start,
                                  std::min<std::size_t>(end.at - start, lineLimitBytes));
            while (line.ends_with('\r')) {
                line.remove_suffix(1);
            }
            visit(line, start, end.at - start > lineLimitBytes ? LineBytes::Unknown : end.bytes);
            start = end.at + 1;
        }
    }
};

/// Chunks are worked on by several threads at once. What each returns is called later, in the order of the file.
using InFileOrder = std::function<void()>;
using ChunkWork = std::function<InFileOrder(const LineChunk&)>;

/// `range` begins at the start of a line.
Status readChunks(const LogFile& file, ByteRange range, std::size_t lineLimitBytes, const ScanControl& control,
                  const ChunkWork& work);

} // namespace waygate
