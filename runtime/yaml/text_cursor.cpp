#include "runtime/yaml/text_cursor.h"

#include <algorithm>

namespace waygate {
namespace {

bool isWhiteSpace(char letter) {
    return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}

std::size_t afterBlanks(std::string_view text, std::size_t at, std::vector<TextSpan>* comments) {
    while (at < text.size() && (isWhiteSpace(text[at]) || text[at] == '#')) {
        const std::size_t next = text[at] == '#' ? std::min(text.find_first_of("\r\n", at), text.size()) : at + 1;
        if (comments && text[at] == '#') {
            comments->push_back({at, next});
        }
        at = next;
    }
    return at;
}

} // namespace

std::string_view TextCursor::ahead() const {
    return text_.substr(afterBlanks(text_, offset_, nullptr));
}

void TextCursor::skipBlanks() {
    moveTo(afterBlanks(text_, offset_, &comments_));
}

bool TextCursor::take(std::string_view token) {
    if (!ahead().starts_with(token)) {
        return false;
    }
    skipBlanks();
    moveTo(offset_ + token.size());
    return true;
}

bool TextCursor::takeWord(std::string_view token) {
    const std::string_view next = ahead();
    return (next.size() <= token.size() || isWhiteSpace(next[token.size()])) && take(token);
}

void TextCursor::takeLine() {
    const std::size_t end = std::min(text_.find_first_of("\r\n", offset_), text_.size());
    if (const std::size_t hash = text_.substr(0, end).find('#', offset_); hash != std::string_view::npos) {
        comments_.push_back({hash, end});
    }
    moveTo(end);
}

void TextCursor::takeName() {
    moveTo(text_.find_first_of(" \t\r\n,[]{}", offset_));
}

bool TextCursor::takeQuoted() {
    const char quote = text_[offset_];
    for (std::size_t at = offset_ + 1; at < text_.size(); ++at) {
        if (quote == '"' ? text_[at] == '\\' : text_.substr(at).starts_with("''")) {
            ++at;
        } else if (text_[at] == quote) {
            moveTo(at + 1);
            return true;
        }
    }
    return false;
}

bool TextCursor::takeLetters(std::string_view value) {
    std::size_t at = offset_;
    for (const char letter : value) {
        if (isWhiteSpace(letter)) {
            continue;
        }
        while (at < text_.size() && isWhiteSpace(text_[at])) {
            ++at;
        }
        if (at == text_.size() || text_[at] != letter) {
            return false;
        }
        ++at;
    }
    moveTo(at);
    return true;
}

void TextCursor::moveTo(std::size_t offset) {
    offset = std::min(offset, text_.size());
    line_ += static_cast<int>(std::ranges::count(text_.substr(offset_, offset - offset_), '\n'));
    offset_ = offset;
}

} // namespace waygate
