#pragma once

#include "editor/base/text_codec.h"
#include "editor/logs/scan/rule_matcher.h"

namespace waygate {

/// Parses and classifies raw lines, one after another. Only a line that may match a rule is decoded, which spares
/// nearly all. Each thread needs its own.
class LineClassifier {
public:
    explicit LineClassifier(const RuleMatcher& matcher);

    /// The views may hold GBK. They last until the next call, and no longer than `raw`.
    ParsedLine parse(std::string_view raw) {
        raw_ = raw;
        return matcher_.grammar().parse(decodesEveryLine_ ? std::string_view(decoded_ = decodeLine(raw, false)) : raw);
    }

    /// For the line that was parsed last.
    [[nodiscard]] std::optional<RuleMatch> match(const ParsedLine& line) const {
        return matcher_.mayMatch(line) ? matchDecoded(line) : std::nullopt;
    }

private:
    [[nodiscard]] std::optional<RuleMatch> matchDecoded(const ParsedLine& line) const;

    const RuleMatcher& matcher_;
    bool decodesEveryLine_; ///< the project's header pattern is not ASCII
    std::string_view raw_;
    std::string decoded_;
};

} // namespace waygate
