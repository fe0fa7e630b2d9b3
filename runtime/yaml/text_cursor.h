#pragma once

#include "runtime/yaml/syntax_tree.h"

namespace waygate {

/// Walks through YAML text in step with the parser's events, to find the ends and the comments, which yaml-cpp
/// does not give.
class TextCursor {
public:
    TextCursor(std::string_view text, std::vector<TextSpan>& comments) : text_(text), comments_(comments) {}

    [[nodiscard]] std::size_t offset() const { return offset_; }
    [[nodiscard]] int line() const { return line_; }
    [[nodiscard]] std::string_view rest() const { return text_.substr(offset_); }

    /// The text after the white space and comments that come next.
    [[nodiscard]] std::string_view ahead() const;
    void skipBlanks();

    /// If `token` comes next, moves past it.
    bool take(std::string_view token);
    /// As take(), where white space must follow.
    bool takeWord(std::string_view token);
    void takeLine();
    /// An anchor or an alias.
    void takeName();
    /// False if the quote is never closed.
    bool takeQuoted();
    /// Moves past a plain or block scalar with this value, however it was folded.
    bool takeLetters(std::string_view value);

private:
    void moveTo(std::size_t offset);

    std::string_view text_;
    std::vector<TextSpan>& comments_;
    std::size_t offset_ = 0;
    int line_ = 1;
};

} // namespace waygate
