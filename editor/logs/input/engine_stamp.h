#pragma once

#include "editor/base/ascii.h"

namespace waygate {

inline constexpr std::size_t engineStampBytes = std::string_view("[2026.03.01-10.11.12:345]").size();

inline bool opensWithEngineStamp(std::string_view text) {
    return text.size() >= engineStampBytes && text[0] == '[' && text[24] == ']' && text[5] == '.' && text[11] == '-' &&
           text[20] == ':' && ascii::isDigit(text[1]) && ascii::isDigit(text[23]);
}

/// Where the first one at or after `from` begins, or npos.
inline std::size_t findEngineStamp(std::string_view text, std::size_t from = 0) {
    std::size_t at = text.find("[20", from);
    while (at != std::string_view::npos && !opensWithEngineStamp(text.substr(at))) {
        at = text.find("[20", at + 1);
    }
    return at;
}

} // namespace waygate
