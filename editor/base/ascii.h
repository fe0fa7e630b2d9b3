#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace waygate::ascii {

// <cctype> follows the locale, and is undefined for the bytes of Chinese text.

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
constexpr bool isWord(char c) {
    return isLetter(c) || isDigit(c) || c == '_';
}
constexpr bool isHigh(char c) {
    return (c & 0x80) != 0;
}
constexpr char lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

inline std::string lower(std::string_view text) {
    std::string result(text);
    for (char& c : result) {
        c = lower(c);
    }
    return result;
}

constexpr std::string_view withoutLeadingBlanks(std::string_view text) {
    while (!text.empty() && (text.front() == ' ' || text.front() == '\t')) {
        text.remove_prefix(1);
    }
    return text;
}

constexpr std::string_view withoutTrailingBlanks(std::string_view text) {
    while (!text.empty() && (text.back() == ' ' || text.back() == '\t' || text.back() == '\r')) {
        text.remove_suffix(1);
    }
    return text;
}

constexpr std::string_view trimmed(std::string_view text) {
    return withoutTrailingBlanks(withoutLeadingBlanks(text));
}

} // namespace waygate::ascii
