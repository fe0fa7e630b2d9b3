#pragma once

#include "runtime/base/result.h"

#include <filesystem>

namespace waygate {

inline constexpr std::size_t largestYamlBytes = std::size_t{16} << 20U;

/// Refuses anything but a regular file, and one above the limit without reading it.
Result<std::string> readFileBytes(const std::filesystem::path& file, std::size_t limitBytes);

struct TextEncoding {
    enum class Form { Utf8, Utf16Little, Utf16Big };
    Form form = Form::Utf8;
    bool hasBom = false;
};

TextEncoding detectEncoding(std::string_view bytes);

/// UTF-8 with no byte-order mark; line ends stay as they are. The error has a line but no file.
Result<std::string> decodeText(std::string_view bytes);

/// The reverse of decodeText().
std::string encodeText(std::string_view text, TextEncoding encoding);

/// The line, from 1, that holds the offset.
int lineAt(std::string_view text, std::size_t offset);

} // namespace waygate
