#pragma once

#include "runtime/base/enum_names.h"

#include <array>
#include <string>
#include <string_view>

namespace waygate {

// Unicode for the runtime, on the standard library's converters. The editor has editor/base/text_codec.h.

enum class Encoding { Utf8, Utf16Le, Utf16Be, Gbk };

constexpr auto enumNames(Encoding /*tag*/) {
    return std::array{"utf-8", "utf-16le", "utf-16be", "gbk"};
}

struct TextForm {
    Encoding encoding = Encoding::Utf8; ///< never Gbk, which has no mark
    std::size_t markBytes = 0;          ///< the length of the byte-order mark
};

/// Reads the byte-order mark. Without one, UTF-16 shows in the zero half of its ASCII characters.
TextForm textFormOf(std::string_view head);

inline constexpr std::string_view replacementCharacter = "\xEF\xBF\xBD";

/// The length of the well-formed UTF-8 character that `text` begins with, or 0.
std::size_t utf8CharacterBytes(std::string_view text);

/// The offset of the first byte that is not part of well-formed UTF-8, or npos.
std::size_t firstInvalidUtf8(std::string_view text);

/// At most `bytes` of UTF-8 text, without half a character at the end.
std::string_view cutAtCharacter(std::string_view text, std::size_t bytes);

/// Stops and gives false at a surrogate that has no partner.
bool appendUtf8(std::string& text, std::u16string_view units);

} // namespace waygate
