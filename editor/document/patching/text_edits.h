#pragma once

#include "runtime/yaml/syntax_tree.h"

namespace waygate {

/// Replacements in a parsed text that ends with a line end. They must not overlap.
class TextEdits {
public:
    explicit TextEdits(const SyntaxTree& tree) : tree_(&tree) {}

    /// Stands in a replacement for "and the spaces that follow". No YAML text holds this character.
    static constexpr char swallowSpaces = '\x01';

    /// `text` may end its lines in LF alone; they get the file's own line ends.
    void replace(TextSpan span, std::string text);
    void insert(std::size_t offset, std::string text) { replace({offset, offset}, std::move(text)); }

    /// The edited text of a span, which uses up the edits inside it.
    std::string take(TextSpan span);
    std::string takeAll();
    /// Only the new text of the edits that remain.
    std::string takeInsertions();

    [[nodiscard]] const std::string& text() const { return tree_->text; }
    [[nodiscard]] std::size_t lineStart(std::size_t offset) const;
    /// Just after the line end.
    [[nodiscard]] std::size_t lineEnd(std::size_t offset) const;
    [[nodiscard]] std::size_t columnOf(std::size_t offset) const { return offset - lineStart(offset); }
    /// The line without the white space around it.
    [[nodiscard]] std::string_view lineAround(std::size_t offset) const;
    [[nodiscard]] std::vector<std::string> commentsIn(TextSpan span) const;

private:
    struct Replacement {
        TextSpan span;
        std::string text;
    };

    const SyntaxTree* tree_;
    std::vector<Replacement> replacements_;
};

/// The line end that the text's first line has.
std::string_view lineEndOf(std::string_view text);

} // namespace waygate
