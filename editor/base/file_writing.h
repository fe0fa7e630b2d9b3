#pragma once

#include "runtime/base/result.h"

#include <filesystem>

namespace waygate {

/// Replaces the file whole, or leaves it as it was. Folders are made as needed. A pipe or a device is written in place.
Status writeFile(const std::filesystem::path& file, std::string_view bytes);

/// Fails for a read-only file, and for a place where no file can be made. It changes nothing.
Status checkWritable(const std::filesystem::path& file);

/// The place that a path leads to, through every link. It need not exist.
std::filesystem::path realPathOf(const std::filesystem::path& path);

/// Whether writing there replaces nothing, as with a pipe, a terminal or /dev/stdout.
bool isStream(const std::filesystem::path& path);

Error writeFailure(const std::filesystem::path& file, std::string_view cause);

/// SHA-256, in hexadecimal.
std::string digestOf(std::string_view bytes);

} // namespace waygate
