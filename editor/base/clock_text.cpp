#include "editor/base/clock_text.h"

#include <algorithm>

namespace waygate {

std::string clockText(Millis timeMs) {
    const auto padded = [](Millis value, std::size_t digits) {
        const std::string text = std::to_string(value);
        return std::string(digits - std::min(digits, text.size()), '0') + text;
    };
    const Millis ms = std::abs(timeMs);
    const Millis hours = ms / 3'600'000;
    const std::string lead = std::string(timeMs < 0 ? "-" : "") + (hours > 0 ? std::to_string(hours) + ":" : "");
    return lead + padded(ms / 60'000 % 60, hours > 0 ? 2 : 1) + ":" + padded(ms / 1000 % 60, 2) + "." +
           padded(ms % 1000, 3);
}

} // namespace waygate
