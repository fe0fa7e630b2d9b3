#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace waygate {

struct LineEnd {
    std::uint32_t at; ///< where its LF is
    bool ascii;       ///< the line has no byte above 127
};

enum class Instructions { Best, Portable };

/// Replaces `ends` with the end of every whole line of `text`, which is shorter than 4 GB.
void findLineEnds(std::string_view text, std::vector<LineEnd>& ends, Instructions instructions = Instructions::Best);

} // namespace waygate
