#include "editor/logs/line_start.h"

#include "editor/logs/log_limits.h"

namespace waygate {

void takeMargin(std::string_view& rest) {
    const std::string_view head = rest.substr(0, log_limits::headerBytes);
    std::size_t stamp = head.find("[20");
    while (stamp != std::string_view::npos && !opensWithEngineStamp(rest.substr(stamp))) {
        stamp = head.find("[20", stamp + 1);
    }
    if (stamp == std::string_view::npos) {
        return;
    }
    std::string_view margin = head.substr(0, stamp);
    while (margin.ends_with('m') && margin.rfind('\x1b') != std::string_view::npos) {
        margin = margin.substr(0, margin.rfind('\x1b'));
    }
    using namespace std::string_view_literals;
    const std::size_t lastWord = margin.find_last_not_of(" \t>\"\0"sv);
    const std::size_t lastDigit = margin.find_last_not_of(" \t:-");
    const bool numbered =
        lastDigit != std::string_view::npos && lastDigit + 1 < margin.size() && ascii::isDigit(margin[lastDigit]);
    if (lastWord == std::string_view::npos || numbered) {
        rest.remove_prefix(stamp);
    }
}

} // namespace waygate
