#include "editor/logs/scan/line_classifier.h"

#include "editor/base/ascii.h"

#include <algorithm>

namespace waygate {

namespace {

/// Chinese in UTF-8 has three bytes to a character. GBK that passes for UTF-8 nearly always reads as two-byte ones.
bool mayBeGbkToo(std::string_view utf8) {
    return std::ranges::any_of(utf8, [](char byte) { return (byte & 0xe0) == 0xc0; });
}

} // namespace

LineClassifier::LineClassifier(const RuleMatcher& matcher)
    : matcher_(matcher), decodesEveryLine_(std::ranges::any_of(matcher.projectRules().header, ascii::isHigh)) {}

std::optional<RuleMatch> LineClassifier::matchDecoded(const ParsedLine& line) const {
    const auto matchAs = [this](const std::string& text) { return matcher_.match(matcher_.grammar().parse(text)); };
    if (!isUtf8(raw_)) {
        std::optional<RuleMatch> match = matchAs(decodeLine(raw_, true));
        return match ? match : matchAs(TextConverter(Encoding::Utf8).convertLast(raw_));
    }
    std::optional<RuleMatch> match = matcher_.match(line);
    // A short GBK word can be well-formed UTF-8 by chance.
    return match || !mayBeGbkToo(line.message) ? match : matchAs(decodeLine(raw_, true));
}

} // namespace waygate
