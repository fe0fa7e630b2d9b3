#include "runtime/config/utf8.h"

#include <array>

namespace waygate {
namespace {

/// 0 for a byte that cannot begin a character.
std::size_t sequenceLength(char first) {
    const auto byte = static_cast<unsigned char>(first);
    if (byte < 0xC2) {
        return byte < 0x80 ? 1 : 0;
    }
    if (byte < 0xF0) {
        return byte < 0xE0 ? 2 : 3;
    }
    return byte < 0xF5 ? 4 : 0;
}

} // namespace

char32_t takeCodePoint(std::string_view& text) {
    const std::size_t length = sequenceLength(text.front());
    char32_t codePoint = static_cast<unsigned char>(text.front()) & (length == 1 ? 0x7FU : 0x7FU >> length);
    for (std::size_t index = 1; index < length; ++index) {
        codePoint = codePoint << 6U | (static_cast<unsigned char>(text[index]) & 0x3FU);
    }
    text.remove_prefix(length);
    return codePoint;
}

std::size_t firstInvalidUtf8(std::string_view text) {
    constexpr std::array<char32_t, 5> leastOfLength{0, 0, 0x80, 0x800, 0x10000};
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t at = text.size() - rest.size();
        const std::size_t length = sequenceLength(rest.front());
        if (length == 0 || length > rest.size()) {
            return at;
        }
        for (const char next : rest.substr(1, length - 1)) {
            if ((static_cast<unsigned char>(next) & 0xC0U) != 0x80U) {
                return at;
            }
        }
        const char32_t codePoint = takeCodePoint(rest);
        if (codePoint < leastOfLength[length] || codePoint > 0x10FFFF || (codePoint >= 0xD800 && codePoint < 0xE000)) {
            return at;
        }
    }
    return std::string_view::npos;
}

char32_t takeCodePointLeniently(std::string_view& text) {
    constexpr std::size_t longestSequence = 4;
    if (static_cast<unsigned char>(text.front()) < 0x80 || firstInvalidUtf8(text.substr(0, longestSequence)) != 0) {
        return takeCodePoint(text);
    }
    text.remove_prefix(1);
    return replacementCharacter;
}

void appendUtf8(std::string& text, char32_t codePoint) {
    if (codePoint < 0x80) {
        text += static_cast<char>(codePoint);
        return;
    }
    unsigned following = codePoint < 0x800 ? 1 : 2;
    following += codePoint < 0x10000 ? 0 : 1;
    text += static_cast<char>((0xFF80U >> following) | (codePoint >> (6 * following)));
    while (following-- > 0) {
        text += static_cast<char>(0x80U | ((codePoint >> (6 * following)) & 0x3FU));
    }
}

} // namespace waygate
