#pragma once

#include <filesystem>

namespace waygate {

// MinGW's std::filesystem takes \\server\share for a folder of the current drive, and follows no link. So these stand
// in for its absolute() and canonical() everywhere.

/// Absolute, and without "." and "..". Links are not followed.
std::filesystem::path absolutePathOf(const std::filesystem::path& path);

/// The place that a path leads to, through every link. It need not exist.
std::filesystem::path realPathOf(const std::filesystem::path& path);

/// The same for every name of one file: on Windows, also for names that differ in case. It is not for showing.
std::filesystem::path fileKeyOf(const std::filesystem::path& path);

/// Standard input has this name on every system.
inline constexpr const char* standardInputName = "/dev/stdin";

/// Whether it is a pipe, a terminal or a device, which is read once and where writing replaces nothing.
bool isStream(const std::filesystem::path& path);

} // namespace waygate
