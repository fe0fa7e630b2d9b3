#include "editor/document/patching/text_edits.h"

#include "runtime/config/suggestions.h"

#include <algorithm>

namespace waygate {

std::string_view lineEndOf(std::string_view text) {
    const std::size_t first = text.find('\n');
    return first != std::string_view::npos && text.substr(0, first).ends_with('\r') ? "\r\n" : "\n";
}

void TextEdits::replace(TextSpan span, std::string text) {
    if (text.find('\n') != std::string::npos && lineEndOf(tree_->text) == "\r\n") {
        std::string converted;
        for (const char letter : text) {
            converted += letter == '\n' && !converted.ends_with('\r') ? "\r" : "";
            converted += letter;
        }
        text = std::move(converted);
    }
    replacements_.push_back({span, std::move(text)});
}

std::string TextEdits::take(TextSpan span) {
    const auto inside = std::ranges::stable_partition(replacements_, [&](const Replacement& replacement) {
        return replacement.span.begin < span.begin || replacement.span.end > span.end;
    });
    // Of insertions at one place, the inner ones were made first and stay first.
    std::ranges::stable_sort(inside, {},
                             [](const Replacement& each) { return std::pair(each.span.begin, each.span.end); });
    std::string result;
    std::size_t at = span.begin;
    for (const Replacement& replacement : inside) {
        result.append(text(), at, std::max(at, replacement.span.begin) - at).append(replacement.text);
        at = std::max(at, replacement.span.end);
    }
    replacements_.erase(inside.begin(), inside.end());
    return result.append(text(), at, span.end - at);
}

std::string TextEdits::takeAll() {
    std::string result;
    bool swallowing = false;
    for (const char letter : take({0, text().size()})) {
        swallowing = letter == swallowSpaces || (swallowing && letter == ' ');
        if (!swallowing) {
            result += letter;
        }
    }
    return result;
}

std::string TextEdits::takeInsertions() {
    std::string inserted;
    for (const Replacement& replacement : replacements_) {
        inserted += replacement.text;
    }
    replacements_.clear();
    return inserted;
}

std::size_t TextEdits::lineStart(std::size_t offset) const {
    return offset == 0 ? 0 : text().rfind('\n', offset - 1) + 1;
}

std::size_t TextEdits::lineEnd(std::size_t offset) const {
    return std::min(text().find('\n', offset), text().size() - 1) + 1;
}

std::string_view TextEdits::lineAround(std::size_t offset) const {
    const std::size_t start = lineStart(offset);
    return withoutSpaceAround(std::string_view(text()).substr(start, lineEnd(offset) - start));
}

std::vector<std::string> TextEdits::commentsIn(TextSpan span) const {
    std::vector<std::string> comments;
    for (auto comment = std::ranges::lower_bound(tree_->comments, span.begin, {}, &TextSpan::begin);
         comment != tree_->comments.end() && comment->begin < span.end; ++comment) {
        comments.push_back(text().substr(comment->begin, comment->end - comment->begin));
    }
    return comments;
}

} // namespace waygate
