#pragma once

#include "runtime/base/millis.h"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace waygate {

// What both ends of the live link agree on. docs/live.md describes its lines.

inline constexpr int linkVersion = 1;
inline constexpr std::uint16_t defaultLinkPort = 7437;
inline constexpr std::size_t longestLinkLineBytes = std::size_t{64} << 10U;

/// Cuts a stream into lines, and never holds more than one of the longest.
class LineSplitter {
public:
    /// Calls `onLine` for each whole line that is not blank, without its end. Gives how many were too long and skipped.
    std::size_t feed(std::string_view bytes, const std::function<void(std::string_view line)>& onLine);

private:
    std::string partial_;
    bool tooLong_ = false;
};

} // namespace waygate
