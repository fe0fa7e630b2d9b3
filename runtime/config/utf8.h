#pragma once

#include <string>
#include <string_view>

namespace waygate {

/// The offset of the first byte that is not part of well-formed UTF-8, or npos.
std::size_t firstInvalidUtf8(std::string_view text);

/// Takes the first character off text that is well formed and not empty.
char32_t takeCodePoint(std::string_view& text);

inline constexpr char32_t replacementCharacter = 0xFFFD;

/// Likewise for any bytes: one that is not UTF-8 gives replacementCharacter.
char32_t takeCodePointLeniently(std::string_view& text);

void appendUtf8(std::string& text, char32_t codePoint);

} // namespace waygate
