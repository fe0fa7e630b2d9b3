#include "editor/logs/line_classifier.h"

namespace waygate {

std::string_view LineClassifier::decode() {
    coding_ = codingOf(raw_);
    if (coding_ != LineCoding::Gbk && coding_ != LineCoding::Damaged) {
        return raw_;
    }
    decoded_ = coding_ == LineCoding::Gbk ? gbkToUtf8(raw_) : decodeLine(raw_, false);
    return decoded_;
}

std::optional<RuleMatch> LineClassifier::matchInEitherCoding(const ParsedLine& line) {
    std::optional<RuleMatch> match = matcher_.match(line);
    if (!match && coding_ == LineCoding::Either) {
        decoded_ = gbkToUtf8(raw_);
        match = matcher_.match(matcher_.grammar().parse(decoded_));
    }
    return match;
}

} // namespace waygate
