#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace waygate {

/// What a quick look at a line's bytes can tell, which spares most lines a closer one.
enum class LineBytes : std::uint8_t {
    Ascii,
    WideUtf8, ///< ASCII and well-formed characters of three bytes, as Chinese ones are
    Unknown
};

struct LineEnd {
    std::uint32_t at; ///< where its LF is
    LineBytes bytes;
};

enum class Instructions { Best, Portable };

/// Replaces `ends` with the end of every whole line of `text`, which is shorter than 4 GB.
void findLineEnds(std::string_view text, std::vector<LineEnd>& ends, Instructions instructions = Instructions::Best);

} // namespace waygate
