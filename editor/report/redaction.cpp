#include "editor/report/redaction.h"

#include "runtime/base/numbers.h"

#include <algorithm>
#include <array>

namespace waygate {
namespace {

/// Each finder looks at one position of the text in lower case, and gives the part to hide, if one starts near there.
struct Secret {
    std::size_t from = 0;
    std::size_t to = 0;
    std::string_view placeholder;
};
using FoundSecret = std::optional<Secret>;

constexpr std::string_view decimalDigits = "0123456789";
constexpr std::string_view wordLetters = "abcdefghijklmnopqrstuvwxyz0123456789_";
constexpr std::string_view hostLetters = "abcdefghijklmnopqrstuvwxyz0123456789_-.";
constexpr std::string_view valueEnds = " \t?&,;\"')]}<>";
/// No key, host or address is longer, and the bound keeps a long line from costing quadratic time.
constexpr std::size_t longestName = 256;

bool isOneOf(std::string_view text, std::size_t at, std::string_view letters) {
    return at < text.size() && letters.find(text[at]) != std::string_view::npos;
}

std::size_t endOfRun(std::string_view text, std::size_t from, std::string_view letters) {
    const std::string_view near = text.substr(0, std::min(text.size(), from + longestName));
    return std::min(near.find_first_not_of(letters, from), near.size());
}

std::size_t endOfValue(std::string_view text, std::size_t from, std::string_view ends) {
    return std::min(text.find_first_of(ends, from), text.size());
}

/// `EncryptionToken=abc`, `[password: abc]`, `"ticket": "abc"`, `Bearer abc`
FoundSecret findToken(std::string_view text, std::size_t at) {
    constexpr std::array<std::string_view, 12> keyEnds{"token",   "password",   "passwd",    "pwd",
                                                       "secret",  "ticket",     "sessionid", "apikey",
                                                       "api_key", "credential", "cookie",    "authorization"};
    const std::size_t keyEnd = endOfRun(text, at, wordLetters);
    const std::string_view key = text.substr(at, keyEnd - at);
    const std::size_t sign = endOfRun(text, keyEnd, "\"' ");
    const bool assigned = isOneOf(text, sign, "=:") &&
                          std::ranges::any_of(keyEnds, [&](std::string_view end) { return key.ends_with(end); });
    const bool bearer = key == "bearer" && sign > keyEnd;
    if (!assigned && !bearer) {
        return std::nullopt;
    }
    std::size_t from = assigned ? endOfRun(text, sign + 1, "\"' ") : sign;
    for (const std::string_view scheme : {"bearer ", "basic "}) {
        from += text.substr(from).starts_with(scheme) ? scheme.size() : 0;
    }
    const bool quoted = isOneOf(text, from - 1, "\"'");
    const std::size_t to = endOfValue(text, from, quoted ? text.substr(from - 1, 1) : valueEnds);
    return to > from ? FoundSecret({from, to, "<hidden>"}) : std::nullopt;
}

/// `密码：abc`, `[登录令牌: abc]`
FoundSecret findChineseToken(std::string_view text, std::size_t at) {
    for (const std::string_view key : {"密码", "口令", "令牌", "密钥", "票据"}) {
        for (const std::string_view sign : {"：", ":", "="}) {
            if (text.substr(at).starts_with(key) && text.substr(at + key.size()).starts_with(sign)) {
                const std::size_t from = endOfRun(text, at + key.size() + sign.size(), "\"' ");
                const std::size_t to = endOfValue(text, from, valueEnds);
                return to > from ? FoundSecret({from, to, "<hidden>"}) : std::nullopt;
            }
        }
    }
    return std::nullopt;
}

/// `C:\Users\name\`, `/home/name/`, `/Users/name/`
FoundSecret findUserFolder(std::string_view text, std::size_t at) {
    for (const std::string_view folder : {"users", "home", "documents and settings"}) {
        const std::size_t end = at + folder.size();
        if (!isOneOf(text, at - 1, "/\\") || !text.substr(at).starts_with(folder) || !isOneOf(text, end, "/\\")) {
            continue;
        }
        const std::size_t from = endOfRun(text, end, "/\\");
        // A name may hold spaces, but only if the path goes on after it.
        const std::size_t slash = endOfValue(text, from, "/\\\"':]");
        const std::size_t to = isOneOf(text, slash, "/\\") ? slash : std::min(slash, endOfValue(text, from, valueEnds));
        return to > from ? FoundSecret({from, to, "<user>"}) : std::nullopt;
    }
    return std::nullopt;
}

bool isIpv4(std::string_view word) {
    int parts = 0;
    for (std::size_t from = 0; from <= word.size(); ++parts) {
        const std::size_t dot = std::min(word.find('.', from), word.size());
        const auto number = parseInteger(word.substr(from, dot - from));
        if (!number || *number > 255 || dot - from > 3) {
            return false;
        }
        from = dot + 1;
    }
    return parts == 4;
}

FoundSecret findIpAddress(std::string_view text, std::size_t at) {
    std::size_t to = endOfRun(text, at, "0123456789.");
    to -= to > at && text[to - 1] == '.' ? 1 : 0;
    if (to > at && !isOneOf(text, at - 1, ".") && isIpv4(text.substr(at, to - at))) {
        return Secret{at, to, "<address>"};
    }
    // A clock has two or three colons, and a C++ name has letters past f.
    to = endOfRun(text, at, "0123456789abcdef:");
    const std::string_view word = text.substr(at, to - at);
    const auto colons = std::ranges::count(word, ':');
    const bool shortened =
        word.find("::") != std::string_view::npos && word.find_first_of(decimalDigits) != std::string_view::npos;
    return (colons == 7 || shortened) && !isOneOf(text, to, wordLetters) ? FoundSecret({at, to, "<address>"})
                                                                         : std::nullopt;
}

/// `name@studio.com`, `https://host`, `game.example.com:7777`, `steam.7656/Game/Maps`
FoundSecret findHostName(std::string_view text, std::size_t at) {
    std::size_t to = endOfRun(text, at, hostLetters);
    const std::string_view word = text.substr(at, to - at);
    const std::string_view after = text.substr(to);
    if (after.starts_with('@')) {
        const std::size_t end = endOfRun(text, to + 1, hostLetters);
        return text.substr(to, end - to).find('.') != std::string_view::npos ? FoundSecret({at, end, "<address>"})
                                                                             : std::nullopt;
    }
    const bool afterScheme = at >= 3 && text.substr(at - 3, 3) == "://";
    if (afterScheme) {
        to = endOfValue(text, at, "/ \t?\"')]");
    }
    const bool dotted = word.find('.') != std::string_view::npos && !isOneOf(text, at, decimalDigits);
    const std::size_t portEnd = after.starts_with(':') ? endOfRun(text, to + 1, decimalDigits) : to;
    const std::string_view path = text.substr(portEnd);
    const bool beforeMap = (path.starts_with("/game/") || path.starts_with("//game/")) && (dotted || portEnd > to);
    const bool publicName =
        std::ranges::any_of(std::array{".com", ".net", ".org", ".cn", ".io", ".local", ".internal", ".lan"},
                            [&](const char* end) { return word.ends_with(end); });
    const bool inPath = isOneOf(text, at - 1, "/\\.");
    const bool host = afterScheme || (!inPath && (beforeMap || (dotted && publicName) || word.starts_with("steam.")));
    return host && to > at ? FoundSecret({at, to, "<address>"}) : std::nullopt;
}

} // namespace

std::string redacted(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    std::string result;
    std::size_t copied = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        FoundSecret secret = static_cast<unsigned char>(lower[at]) >= 0xe0 ? findChineseToken(lower, at) : std::nullopt;
        if (isOneOf(lower, at, wordLetters) && !isOneOf(lower, at - 1, wordLetters)) {
            for (const auto find : {findToken, findUserFolder, findIpAddress, findHostName}) {
                secret = secret ? secret : find(lower, at);
            }
        }
        if (secret) {
            result.append(text.substr(copied, secret->from - copied)).append(secret->placeholder);
            copied = secret->to;
            at = copied - 1;
        }
    }
    return result.append(text.substr(copied));
}

} // namespace waygate
