#include "editor/logs/scan/line_classifier.h"

#include "editor/base/ascii.h"

#include <algorithm>

namespace waygate {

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
    return match || std::ranges::none_of(raw_, ascii::isHigh) ? match : matchAs(decodeLine(raw_, true));
}

} // namespace waygate
