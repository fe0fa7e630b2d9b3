#pragma once

#include "runtime/base/result.h"

#include <filesystem>

namespace waygate {

/// Replaces the file whole, or leaves it as it was. Folders are made as needed. A pipe or a device is written in place.
Status writeFile(const std::filesystem::path& file, std::string_view bytes);

/// Fails for a read-only file, and for a place where no file can be made. It changes nothing.
Status checkWritable(const std::filesystem::path& file);

/// Fails also for a file that another program holds open, where the system would not replace it.
Status checkReplaceable(const std::filesystem::path& file);

Error writeFailure(const std::filesystem::path& file, std::string_view cause);

/// SHA-256, in hexadecimal.
std::string digestOf(std::string_view bytes);

} // namespace waygate
