#include "editor/logs/rules/message_template.h"

#include "editor/base/ascii.h"
#include "editor/base/text_codec.h"
#include "editor/logs/scan/message_parts.h"

namespace waygate {
namespace {

constexpr std::size_t mostTemplateBytes = 120;
constexpr std::string_view valueEnds = " \t,;)]}";

std::size_t runEnd(std::string_view text, std::size_t at, bool (*belongs)(char)) {
    while (at < text.size() && belongs(text[at])) {
        ++at;
    }
    return at;
}

std::size_t valueEnd(std::string_view text, std::size_t at) {
    return std::min({text.find_first_of(valueEnds, at), text.find("，", at), text.size()});
}

/// The end of the part that varies from line to line and begins at `at`; `at` if none begins there.
std::size_t variableEnd(std::string_view text, std::size_t at) {
    const char c = text[at];
    const char before = at > 0 ? text[at - 1] : ' ';
    const char after = at + 1 < text.size() ? text[at + 1] : ' ';
    if ((c == '\'' || c == '"') && !ascii::isWord(before)) {
        const std::size_t close = text.find(c, at + 1);
        return close == std::string_view::npos ? text.size() : close + 1;
    }
    if (before == '=' && c != '=' && c != '>' && c != '(' && c != '[') {
        return c == '{' ? text.size() : valueEnd(text, at);
    }
    if (c == '{') {
        return text.size();
    }
    if (c == '/' && ascii::isLetter(after) && !ascii::isWord(before) && !ascii::isHigh(before)) {
        return valueEnd(text, at);
    }
    if (ascii::isDigit(c) || (c == '-' && ascii::isDigit(after) && !ascii::isWord(before))) {
        const std::size_t end =
            runEnd(text, at + 1, [](char each) { return ascii::isWord(each) || each == '.' || each == '-'; });
        return text[end - 1] == '.' ? end - 1 : end;
    }
    return at;
}

/// "Seq3" and "UE4" are words, while "Actor_12" and "a3f09c" are ids.
bool isIdentifier(std::string_view word) {
    const auto digits = std::ranges::count_if(word, ascii::isDigit);
    return digits > 2 || (digits > 0 && word.find('_') != std::string_view::npos);
}

/// The key of a value that follows "key=" or "key: ".
std::string_view keyBefore(std::string_view text) {
    text = ascii::withoutTrailingBlanks(text);
    const std::size_t signBytes = text.ends_with('=') || text.ends_with(':') ? 1 : text.ends_with("：") ? 3 : 0;
    text.remove_suffix(signBytes);
    std::size_t start = text.size();
    while (signBytes > 0 && start > 0 && (ascii::isWord(text[start - 1]) || ascii::isHigh(text[start - 1])) &&
           !text.substr(0, start).ends_with("，")) {
        --start;
    }
    return start < text.size() && !ascii::isDigit(text[start]) ? text.substr(start) : std::string_view();
}

} // namespace

void makeTemplate(std::string_view message, std::string& prefix) {
    prefix.clear();
    message = cutAtCharacter(message, 2 * mostTemplateBytes);
    // A group that begins the message belongs to it, even if it looks like a field.
    const std::string_view words = message.substr(0, findField(message, 1));
    const std::string_view text = ascii::withoutTrailingBlanks(cutAtCharacter(words, mostTemplateBytes));
    std::size_t keptBytes = 0; // up to the last literal or named capture
    bool afterCapture = false;
    int unnamed = 0;
    for (std::size_t at = 0; at < text.size();) {
        std::size_t end = variableEnd(text, at);
        const std::size_t wordEnd = end > at ? end : std::max(runEnd(text, at, ascii::isWord), at + 1);
        end = end == at && at > 0 && isIdentifier(text.substr(at, wordEnd - at)) ? wordEnd : end;
        if (end == at) {
            prefix += text.substr(at, wordEnd - at);
            keptBytes = text[at] == ' ' ? keptBytes : prefix.size();
        } else if (at == 0) {
            return;
        } else if (!afterCapture) {
            const std::string_view key = keyBefore(text.substr(0, at));
            prefix.append("{").append(key.empty() ? "n" + std::to_string(++unnamed) : std::string(key)).append("}");
            keptBytes = key.empty() ? keptBytes : prefix.size();
        }
        afterCapture = end > at;
        at = wordEnd;
    }
    prefix.resize(keptBytes);
}

} // namespace waygate
