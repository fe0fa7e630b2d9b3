#include "editor/logs/input/log_text.h"

#include "editor/logs/input/engine_stamp.h"

#include <algorithm>

namespace waygate {
namespace {

/// Real logs hold a few control bytes, and one that a crash cut short may hold long runs of NUL.
bool looksLikeText(std::string_view bytes) {
    constexpr std::size_t toleratedOddBytes = 4;
    std::size_t odd = 0;
    std::size_t counted = 0;
    char previous = ' ';
    for (const char c : bytes) {
        if (c != 0 || previous != 0) {
            ++counted;
            odd += c >= 0 && c < ' ' && c != '\t' && c != '\n' && c != '\r' && c != '\x1b' ? 1 : 0;
        }
        previous = c;
    }
    const bool stamped = findEngineStamp(bytes) != std::string_view::npos;
    return odd <= toleratedOddBytes + counted / (stamped ? 12 : 25);
}

} // namespace

LogText::LogText(std::string_view head) : form_(textFormOf(head)) {
    std::string text(head.substr(form_.markBytes, sniffedBytes));
    if (form_.encoding != Encoding::Utf8) {
        text = TextConverter(form_.encoding).convert(text);
        converter_.emplace(form_.encoding);
    }
    isText_ = looksLikeText(text);
    lineEnds_ = lineEndsOf(text);
}

LogText::LineEnds LogText::lineEndsOf(std::string_view text) {
    text = text.substr(0, text.find_last_not_of(std::string_view("\r\n\0", 3)) + 1);
    const auto feeds = std::ranges::count(text, '\n');
    if (feeds == 0 && text.find('\r') != std::string_view::npos) {
        return LineEnds::Cr;
    }
    std::ptrdiff_t stamps = 0;
    for (std::size_t at = findEngineStamp(text); at != std::string_view::npos; at = findEngineStamp(text, at + 1)) {
        ++stamps;
    }
    // A line that passes another's on has two.
    return stamps > (feeds == 0 ? 1 : 2 * (feeds + 1)) ? LineEnds::Lost : LineEnds::Lf;
}

std::string LogText::convert(std::string_view bytes) {
    std::string text = converter_ ? converter_->convert(bytes) : std::string(bytes);
    if (lineEnds_ == LineEnds::Cr) {
        std::ranges::replace(text, '\r', '\n');
    }
    return lineEnds_ == LineEnds::Lost ? withLineEnds(text, bytes.empty()) : text;
}

std::string LogText::withLineEnds(std::string_view text, bool isLast) {
    held_ += text;
    const std::size_t settled = isLast ? held_.size() : held_.size() - std::min(held_.size(), engineStampBytes);
    std::string lines;
    for (std::size_t at = 0; at < settled; ++at) {
        if (inLine_ && opensWithEngineStamp(std::string_view(held_).substr(at))) {
            lines += '\n';
        }
        lines += held_[at];
        inLine_ = held_[at] != '\n';
    }
    held_.erase(0, settled);
    return lines;
}

} // namespace waygate
