#include "editor/logs/privacy/safe_text.h"

#include "editor/base/ascii.h"
#include "editor/base/map_names.h"

#include <algorithm>
#include <array>

namespace waygate {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::string_view hiddenAddress = "<address>";
constexpr std::string_view wideColon = "：";

enum class Keep { Facts, WordsOnly };

bool isAnyOf(char letter, std::string_view letters) {
    return letters.find(letter) != npos;
}

bool isListed(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, ascii::lower(word)) > 0;
}

bool isUpper(char letter) {
    return ascii::lower(letter) != letter;
}

/// A name as programmers write them, such as TimedOut, IpNetDriver_0 or D3D12. A random token changes more often
/// between capitals, small letters and digits, or has no syllables.
bool isWord(std::string_view word) {
    constexpr std::size_t longestWord = 64;
    constexpr int mostDigits = 5;
    constexpr int mostConsonants = 5;
    constexpr int longestSyllables = 16;
    int digits = 0;
    int numbers = 0;
    int consonants = 0;
    int smallLetters = 0;
    int oddities = 0;
    for (std::size_t at = 0; at < word.size(); ++at) {
        const char letter = word[at];
        const char before = at > 0 ? word[at - 1] : '_';
        const bool small = ascii::isLetter(letter) && !isUpper(letter);
        digits += ascii::isDigit(letter) ? 1 : 0;
        numbers += ascii::isDigit(letter) && ascii::isLetter(before) ? 1 : 0;
        oddities += (small && ascii::isDigit(before) ? 2 : 0) + (smallLetters == 1 && isUpper(letter) ? 1 : 0);
        smallLetters = small ? smallLetters + 1 : 0;
        consonants = small && !isAnyOf(letter, "aeiouy") ? consonants + 1 : 0;
        if (consonants > mostConsonants || smallLetters > longestSyllables) {
            return false;
        }
    }
    return word.size() <= longestWord && digits <= mostDigits && oddities < 3 &&
           (numbers < 2 || word.find("D3D") != npos);
}

bool isNumber(std::string_view token) {
    constexpr std::size_t mostWholeDigits = 5;
    return token.find_first_not_of("0123456789.") == npos && std::ranges::count(token, '.') <= 1 &&
           std::min(token.find('.'), token.size()) <= mostWholeDigits;
}

/// Words joined by hyphens or by C++'s "::", a member such as Owner.Pawn, or the name of a program's file.
bool isName(std::string_view token) {
    std::size_t parts = 0;
    for (std::size_t from = 0, to = 0; from < token.size(); from = to + 1, ++parts) {
        to = std::min(token.find_first_of(".:-", from), token.size());
        const bool scoped = token.substr(to).starts_with("::");
        if (!isWord(token.substr(from, to - from)) || (token.substr(to).starts_with(':') && !scoped)) {
            return false;
        }
        to += scoped ? 1 : 0;
    }
    const std::size_t dot = token.rfind('.');
    const bool dotsAreSafe =
        dot == npos || (dot + 2 < token.size() && isUpper(token[dot + 1]) && !isUpper(token[dot + 2])) ||
        isListed(token.substr(dot + 1), {"cpp", "h", "inl", "ts", "js", "lua", "umap", "uasset", "dll", "exe", "so"});
    return dotsAreSafe && token.find_first_of("@%+~/\\") == npos &&
           (parts < 2 || std::ranges::count_if(token, ascii::isDigit) < 4);
}

bool isPackage(std::string_view token) {
    const bool mounted = std::ranges::any_of(std::array{"/Game/", "/Engine/", "/Script/", "/Temp/"},
                                             [&](const char* mount) { return token.starts_with(mount); });
    return mounted && token.find_first_of("@%") == npos;
}

std::string safeToken(std::string_view token, Keep keep) {
    constexpr std::size_t pointerBytes = 18;
    if (keep == Keep::Facts && (isNumber(token) || (token.starts_with("0x") && token.size() <= pointerBytes))) {
        return std::string(token);
    }
    if (isPackage(token) || (isName(token) && (keep == Keep::Facts || std::ranges::any_of(token, ascii::isLetter)))) {
        return std::string(token);
    }
    if (const std::size_t slash = token.find_last_of("/\\"); slash != npos) {
        const std::string_view file = token.substr(slash + 1);
        return file.find('.') != npos && isName(file) ? "<path>/" + std::string(file) : "<path>";
    }
    if (token.find_first_not_of("0123456789.-+") == npos && std::ranges::count(token, '.') <= 1) {
        return "<number>";
    }
    return std::string(token.find_first_of(".:@") == npos ? hiddenValue : hiddenAddress);
}

class Sifter {
public:
    Sifter(std::string_view text, Keep keep) : rest_(text), keep_(keep) {}

    std::string sift() && {
        while (!rest_.empty()) {
            if (const std::string_view token = nextToken(); !token.empty()) {
                siftToken(token);
            } else if (rest_.starts_with(wideColon) || rest_.starts_with('=') || rest_.starts_with(':')) {
                siftValue();
            } else if (keep_ == Keep::WordsOnly && opensQuotation()) {
                copy(1);
                hide(rest_.find(safe_.back()));
                copy(1);
            } else {
                // Quotes and blanks may stand between a key and its sign.
                key_ = isAnyOf(rest_.front(), " \"'\\") ? key_ : "";
                copy(1);
            }
        }
        return std::move(safe_);
    }

private:
    void copy(std::size_t bytes) {
        safe_ += rest_.substr(0, bytes);
        rest_.remove_prefix(std::min(bytes, rest_.size()));
    }

    void hide(std::size_t bytes) {
        safe_ += bytes > 0 && !rest_.empty() ? hiddenValue : "";
        rest_.remove_prefix(std::min(bytes, rest_.size()));
    }

    /// A word, number, path or address, without the punctuation after it.
    [[nodiscard]] std::string_view nextToken() const {
        const auto inToken = [](char letter) { return ascii::isWord(letter) || isAnyOf(letter, ".:-/\\@%+~"); };
        if (!ascii::isWord(rest_.front()) && rest_.front() != '/' && !rest_.starts_with("::")) {
            return {};
        }
        std::string_view token(rest_.begin(), std::ranges::find_if_not(rest_, inToken));
        token = token.substr(0, token.find_last_not_of(".:-\\") + 1);
        // A user's folder may have a space in its name, or Chinese.
        while (token.find_first_of("/\\") != npos && !isPackage(token) && token.size() < rest_.size()) {
            const std::size_t slash = rest_.find_first_of("/\\'\"[]:,=", token.size() + 1);
            if (slash == npos || !isAnyOf(rest_[slash], "/\\") || rest_[slash - 1] == ' ') {
                break;
            }
            token = {rest_.begin(), std::find_if_not(rest_.begin() + slash, rest_.end(), inToken)};
        }
        return token;
    }

    /// A quotation that is no key of JSON.
    [[nodiscard]] bool opensQuotation() const {
        const std::size_t end = isAnyOf(rest_.front(), "\"'") ? rest_.find(rest_.front(), 1) : npos;
        return end != npos && rest_[1] != ':' && !rest_.substr(end + 1).starts_with(':') &&
               (safe_.empty() || !ascii::isWord(safe_.back()));
    }

    void siftToken(std::string_view token) {
        const std::size_t colon = token.find(':');
        const bool keyed = colon != npos && colon > 1 && !isAnyOf(token[colon + 1], ":/") &&
                           ascii::isLetter(token.front()) && isWord(token.substr(0, colon));
        token = keyed && !rest_.substr(token.size()).starts_with("/Game/") ? token.substr(0, colon) : token;
        // These take their value with no sign.
        const bool introduced = isListed(key_, {"bearer", "basic", "token", "password", "ticket", "user", "account"});
        safe_ += introduced ? std::string(hiddenValue) : safeToken(token, keep_);
        rest_.remove_prefix(token.size());
        key_ = token;
    }

    [[nodiscard]] bool keyIsSafe(bool assigned) const {
        const bool heading =
            !assigned && (key_.find("::") != npos || safe_.ends_with("):") || safe_.ends_with("]:") ||
                          isListed(key_, {"error", "warning", "reason", "failure", "failed", "exception"}));
        return heading || (keep_ == Keep::Facts &&
                           isListed(key_, {"isserver", "driver", "elapsed", "real", "good", "drivertime", "threshold",
                                           "file", "line", "failuretype", "errorstring", "url", "map", "package"}));
    }

    void siftValue() {
        const bool assigned = rest_.starts_with('=');
        const bool compares = rest_.starts_with("==") || (assigned && !safe_.empty() && isAnyOf(safe_.back(), "=!<>"));
        copy(rest_.starts_with(wideColon) ? wideColon.size() : 1);
        const bool safe = compares || keyIsSafe(assigned);
        key_ = {};
        const std::size_t start = std::min(rest_.find_first_not_of(" \\"), rest_.size());
        const std::string_view value = rest_.substr(start);
        // The name of a net driver says whose connection failed.
        const std::string_view word = value.substr(0, value.find_first_of(" ,"));
        if (safe || value.empty() || isAnyOf(value.front(), "{[") || word.find("NetDriver") != npos ||
            word.find("Beacon") != npos) {
            return;
        }
        const bool quoted = isAnyOf(value.front(), "\"'");
        copy(start + (quoted ? 1 : 0));
        hide(quoted ? rest_.find(value.front()) : bareValueBytes());
        copy(quoted ? 1 : 0);
    }

    /// It may hold spaces, so it ends at punctuation or at the next key.
    [[nodiscard]] std::size_t bareValueBytes() const {
        const std::size_t end = std::min({rest_.find(", "), rest_.find_first_of("]}?&"), rest_.size()});
        const std::size_t sign = rest_.substr(0, end).find_first_of(":=", std::min(rest_.find(' '), end));
        return sign == npos ? end : rest_.rfind(' ', sign);
    }

    std::string_view rest_;
    Keep keep_;
    std::string safe_;
    std::string_view key_; ///< the latest token, while a sign may still follow it
};

} // namespace

std::string safeText(std::string_view text) {
    return Sifter(text, Keep::Facts).sift();
}

std::string templateText(std::string_view message) {
    return Sifter(message, Keep::WordsOnly).sift();
}

std::string_view safePrefix(std::string_view message) {
    const std::string safe = safeText(message);
    return message.substr(0, static_cast<std::size_t>(std::ranges::mismatch(message, safe).in1 - message.begin()));
}

std::string safeUrl(std::string_view url) {
    url = ascii::trimmed(url);
    const std::string_view host = hostOf(url);
    std::size_t end = std::min(url.find_first_of("?# "), url.size());
    std::string safe = host.empty() ? "" : std::string(hiddenAddress);
    const std::string_view map = url.substr(0, end).substr(std::min(host.size(), end));
    safe += map.find_first_of("=@:\\") == npos ? withoutUserName(map) : safeText(map);
    while (end < url.size()) {
        // A player's name may hold a space, so an option ends only at the next one.
        const std::size_t next = std::min(url.find_first_of("?#", end + 1), url.size());
        const std::string_view option = url.substr(end + 1, next - end - 1);
        const std::size_t sign = option.find('=');
        safe.append(1, url[end]).append(safeText(option.substr(0, sign)));
        safe += sign == npos ? "" : "=" + std::string(hiddenValue);
        end = next;
    }
    return safe;
}

std::string withoutUserName(std::string_view text) {
    std::string safe(text);
    for (const std::string_view folder : {"users", "home", "documents and settings"}) {
        for (std::size_t at = 0; (at = ascii::lower(safe).find(folder, at + 1)) != npos;) {
            const std::size_t slash = at + folder.size();
            const std::size_t from = safe.find_first_not_of("/\\", slash);
            if (isAnyOf(safe[at - 1], "/\\") && from != npos && from > slash) {
                safe.replace(from, safe.find_first_of("/\\", from) - from, "<user>");
            }
        }
    }
    return safe;
}

} // namespace waygate
