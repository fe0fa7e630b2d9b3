#pragma once

#include "editor/logs/line_splitter.h"
#include "editor/logs/rule_matcher.h"
#include "editor/logs/text_encoding.h"

namespace waygate {

/// Decodes, parses and classifies raw lines, one after another. Each thread needs its own.
class LineClassifier {
public:
    explicit LineClassifier(const RuleMatcher& matcher) : matcher_(matcher) {}

    /// The views last until the next call, and no longer than `raw`.
    ParsedLine parse(std::string_view raw, LineBytes bytes = LineBytes::Unknown) {
        raw_ = raw;
        coding_ = bytes == LineBytes::Ascii ? LineCoding::Ascii : LineCoding::Utf8;
        return matcher_.grammar().parse(bytes == LineBytes::Unknown ? decode() : raw);
    }

    /// For the line that was parsed last.
    [[nodiscard]] std::optional<RuleMatch> match(const ParsedLine& line) {
        return coding_ == LineCoding::Either || matcher_.mayMatch(line) ? matchInEitherCoding(line) : std::nullopt;
    }

    [[nodiscard]] LineCoding coding() const { return coding_; }

private:
    std::string_view decode();
    std::optional<RuleMatch> matchInEitherCoding(const ParsedLine& line);

    const RuleMatcher& matcher_;
    std::string_view raw_;
    LineCoding coding_ = LineCoding::Ascii;
    std::string decoded_;
};

} // namespace waygate
