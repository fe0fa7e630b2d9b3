#pragma once

#include <cstddef>
#include <cstdint>

namespace waygate::log_limits {

/// Rules see this much of a line. The rest is still counted, searched and copied.
inline constexpr std::size_t classifiedLineBytes = std::size_t{1} << 20;
inline constexpr std::size_t wholeLineBytes = std::size_t{64} << 20;
inline constexpr std::size_t headerBytes = 256;
inline constexpr std::size_t fieldKeyBytes = 64;
inline constexpr std::size_t fieldsInLine = 256;
inline constexpr std::size_t modulesInLog = 2000;
inline constexpr std::size_t logs = 1000;
inline constexpr std::size_t archiveEntries = 100'000;
inline constexpr int archiveDepth = 3;
inline constexpr std::uint64_t unpackedBytes = std::uint64_t{32} << 30;
/// Past `unsuspectedBytes`, an archive may unpack to this many times its own size.
inline constexpr std::uint64_t unpackRatio = 500;
inline constexpr std::uint64_t unsuspectedBytes = std::uint64_t{256} << 20;
inline constexpr std::size_t templates = 200'000;

} // namespace waygate::log_limits
