#include "runtime/events/log_pattern.h"

#include <algorithm>

namespace waygate {
namespace {

bool isCaptureName(std::string_view name) {
    const auto isLetter = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || (c & 0x80) != 0;
    };
    return !name.empty() && isLetter(name.front()) &&
           std::ranges::all_of(name, [&](char c) { return isLetter(c) || (c >= '0' && c <= '9'); });
}

} // namespace

LogPattern LogPattern::parse(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    LogPattern pattern;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t close = text[at] == '{' ? text.find('}', at) : std::string_view::npos;
        if (close != std::string_view::npos && isCaptureName(text.substr(at + 1, close - at - 1))) {
            pattern.captures.push_back({std::string(text.substr(at + 1, close - at - 1)), {}});
            at = close;
        } else {
            (pattern.captures.empty() ? pattern.beginning : pattern.captures.back().literalAfter) += text[at];
        }
    }
    return pattern;
}

std::size_t LogPattern::literalBytes() const {
    std::size_t bytes = beginning.size();
    for (const Capture& capture : captures) {
        bytes += capture.literalAfter.size();
    }
    return bytes;
}

} // namespace waygate
