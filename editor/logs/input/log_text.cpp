#include "editor/logs/input/log_text.h"

#include "editor/logs/input/engine_stamp.h"

#include <algorithm>

namespace waygate {
namespace {

/// At how many of the first `count` bytes the test holds. Every log's head is judged, so the compiler must be able to
/// test many places at once: a block has a fixed length, its sum fits in a byte, and a test has no branch.
template <class Test>
std::size_t countPlaces(const char* bytes, std::size_t count, Test holdsAt) {
    constexpr std::size_t blockPlaces = 240;
    std::size_t total = 0;
    for (; count >= blockPlaces; count -= blockPlaces, bytes += blockPlaces) {
        std::uint8_t inBlock = 0;
        for (std::size_t at = 0; at < blockPlaces; ++at) {
            inBlock += holdsAt(bytes + at);
        }
        total += inBlock;
    }
    for (std::size_t at = 0; at < count; ++at) {
        total += holdsAt(bytes + at);
    }
    return total;
}

std::uint8_t isByte(char byte, char wanted) {
    return byte == wanted ? 1 : 0;
}

/// Real logs hold a few control bytes, and one that a crash cut short may hold long runs of NUL.
bool looksLikeText(std::string_view bytes) {
    constexpr std::size_t toleratedOddBytes = 4;
    const std::size_t controls = countPlaces(std::to_address(bytes.begin()), bytes.size(), [](const char* at) {
        const char c = at[0];
        return isByte(static_cast<char>(c & 0xe0), 0) - isByte(c, '\t') - isByte(c, '\n') - isByte(c, '\r') -
               isByte(c, '\x1b');
    });
    if (controls <= toleratedOddBytes) {
        return true;
    }
    const std::size_t repeatedNuls = countPlaces(std::to_address(bytes.begin()), bytes.size() - 1,
                                                 [](const char* at) { return isByte(at[0], 0) & isByte(at[1], 0); });
    const bool stamped = findEngineStamp(bytes) != std::string_view::npos;
    return controls - repeatedNuls <= toleratedOddBytes + (bytes.size() - repeatedNuls) / (stamped ? 12 : 25);
}

/// Never fewer than there are.
std::size_t roughStampCount(std::string_view text) {
    return countPlaces(std::to_address(text.begin()), text.size() - std::min(text.size(), engineStampBytes - 1),
                       [](const char* at) { return isByte(at[0], '[') & isByte(at[5], '.') & isByte(at[11], '-'); });
}

} // namespace

LogText::LogText(std::string_view head) : form_(textFormOf(head)) {
    std::string_view text = head.substr(form_.markBytes, sniffedBytes);
    std::string converted;
    if (form_.encoding != Encoding::Utf8) {
        converted = TextConverter(form_.encoding).convert(text);
        text = converted;
        converter_.emplace(form_.encoding);
    }
    isText_ = looksLikeText(text);
    lineEnds_ = lineEndsOf(text);
}

LogText::LineEnds LogText::lineEndsOf(std::string_view text) {
    text = text.substr(0, text.find_last_not_of(std::string_view("\r\n\0", 3)) + 1);
    const std::size_t feeds =
        countPlaces(std::to_address(text.begin()), text.size(), [](const char* at) { return isByte(at[0], '\n'); });
    if (feeds == 0 && text.find('\r') != std::string_view::npos) {
        return LineEnds::Cr;
    }
    // A line that passes another's on has two.
    const std::size_t mostStamps = feeds == 0 ? 1 : 2 * (feeds + 1);
    if (roughStampCount(text) <= mostStamps) {
        return LineEnds::Lf;
    }
    std::size_t stamps = 0;
    for (std::size_t at = findEngineStamp(text); at != std::string_view::npos; at = findEngineStamp(text, at + 1)) {
        ++stamps;
    }
    return stamps > mostStamps ? LineEnds::Lost : LineEnds::Lf;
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
