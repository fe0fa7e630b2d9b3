#pragma once

#include "editor/logs/ascii.h"

#include <string_view>

namespace waygate {

inline constexpr std::size_t engineStampBytes = std::string_view("[2026.03.01-10.11.12:345]").size();

inline bool opensWithEngineStamp(std::string_view text) {
    return text.size() >= engineStampBytes && text[0] == '[' && text[24] == ']' && text[5] == '.' && text[11] == '-' &&
           text[20] == ':' && ascii::isDigit(text[1]) && ascii::isDigit(text[23]);
}

/// Drops what stands before a line that was quoted, found by a search or captured from a console: blanks, ">", a
/// quotation mark, colour codes, and a line's number with whatever precedes it, as in "Client.log:12:" or "Line 12: ".
void takeMargin(std::string_view& rest);

} // namespace waygate
