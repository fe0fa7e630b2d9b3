#pragma once

#include "runtime/base/enum_names.h"

#include <array>
#include <string>

namespace waygate {

enum class LogEncoding { Utf8, Utf16Le, Utf16Be, Gbk };
constexpr auto enumNames(LogEncoding /*tag*/) {
    return std::array{"utf-8", "utf-16le", "utf-16be", "gbk"};
}

struct TextForm {
    LogEncoding encoding = LogEncoding::Utf8; ///< never Gbk, which only a line can show
    std::size_t markBytes = 0;                ///< the length of the byte-order mark
};

inline constexpr std::size_t sniffedBytes = 65536;

/// Judges a file by its first bytes. None if it is not text.
std::optional<TextForm> sniffText(std::string_view head);

/// Each line is decoded by itself, so GBK may begin anywhere, and a log may mix it with UTF-8.
enum class LineCoding {
    Ascii,
    Utf8,
    Either, ///< well-formed UTF-8 with only two-byte characters, which a short GBK word can be by chance
    Gbk,
    Damaged ///< UTF-8 or ASCII with stray bytes
};

LineCoding codingOf(std::string_view line);

std::string gbkToUtf8(std::string_view line);

/// Well-formed UTF-8, whatever the line holds. `preferGbk` decides for LineCoding::Either.
std::string decodeLine(std::string_view line, bool preferGbk);

/// At most `bytes` of UTF-8 text, without half a character at the end.
std::string_view cutAtCharacter(std::string_view text, std::size_t bytes);

/// Converts a stream that may be cut anywhere.
class Utf16Converter {
public:
    explicit Utf16Converter(LogEncoding encoding) : bigEndian_(encoding == LogEncoding::Utf16Be) {}
    std::string toUtf8(std::string_view bytes);

private:
    bool bigEndian_;
    std::string pending_;
};

} // namespace waygate
