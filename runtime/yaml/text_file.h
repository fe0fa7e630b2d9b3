#pragma once

#include "runtime/base/result.h"

#include <filesystem>

namespace waygate {

inline constexpr std::size_t largestYamlBytes = std::size_t{16} << 20U;

/// Refuses anything but a regular file, and one above the limit without reading it.
Result<std::string> readFileBytes(const std::filesystem::path& file, std::size_t limitBytes);

/// UTF-8 with no byte-order mark. yaml-cpp would decode too, but its marks then fit no text that we can see.
/// Line ends stay as they are. The error has a line but no file.
Result<std::string> decodeText(std::string_view bytes);

/// The line, from 1, that holds the offset.
int lineAt(std::string_view text, std::size_t offset);

} // namespace waygate
