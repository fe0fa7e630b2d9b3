#include "editor/logs/templates/message_terms.h"

#include "editor/base/ascii.h"

#include <algorithm>
#include <array>
#include <functional>
#include <ranges>

namespace waygate {
namespace {

/// What a byte can be in a word. A byte with no trait stands between words.
enum ByteTrait : std::uint8_t {
    Letter = 1,
    Digit = 2,
    Joiner = 4,
    Slash = 8,
    At = 16,
    Sign = 32,
    Dot = 64,
    High = 128
};

constexpr std::array<std::uint8_t, 256> byteTraits = [] {
    std::array<std::uint8_t, 256> traits{};
    for (std::size_t byte = 0; byte < traits.size(); ++byte) {
        const auto c = static_cast<char>(byte);
        const auto among = [c](std::string_view bytes) { return bytes.find(c) != std::string_view::npos; };
        traits[byte] = ascii::isLetter(c)   ? Letter
                       : ascii::isDigit(c)  ? Digit
                       : ascii::isHigh(c)   ? High
                       : among("_-")        ? Joiner
                       : among("/\\")       ? Slash
                       : c == '@'           ? At
                       : c == '.'           ? Dot
                       : among("<>*+$%&~^") ? Sign
                                            : 0;
    }
    return traits;
}();

std::uint8_t traitsOf(char c) {
    return byteTraits[static_cast<unsigned char>(c)];
}

constexpr std::size_t widePunctuationBytes = 3;

/// Chinese punctuation lies in two blocks: U+3000 to U+303F, and U+FF00 to U+FF1F.
bool opensWithWidePunctuation(std::string_view text) {
    return text.size() >= widePunctuationBytes &&
           (text.starts_with("\xe3\x80") ||
            (text.starts_with("\xef\xbc") && static_cast<unsigned char>(text[2]) < 0xa0));
}

bool isAnyOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

bool isHexadecimal(std::string_view word) {
    return std::ranges::all_of(
        word, [](char c) { return ascii::isDigit(c) || (ascii::lower(c) >= 'a' && ascii::lower(c) <= 'f'); });
}

bool isConstantOfLanguage(std::string_view word) {
    return word.size() >= 3 && word.size() <= 9 &&
           isAnyOf(word, {"true", "false", "True", "False", "null", "NULL", "nil", "undefined"});
}

bool isDateWord(std::string_view word) {
    return word.size() == 3 && word[0] <= 'Z' &&
           isAnyOf(word, {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun", "Jan", "Feb", "Mar", "Apr",
                          "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec", "UTC", "GMT"});
}

/// A formatter chooses these by the number's size, so they belong to the number.
bool isUnit(std::string_view word) {
    return word.size() <= 5 &&
           isAnyOf(word, {"B", "KB", "kB", "MB", "GB", "TB", "KiB", "MiB", "GiB", "bytes", "ms", "sec", "secs"});
}

/// "ui.black.open" is no host, so dots alone do not show one.
bool isHostOrPackage(std::string_view word) {
    return word.starts_with("com.") || word.starts_with("www.") ||
           isAnyOf(word.substr(word.rfind('.') + 1),
                   {"com", "net", "org", "edu", "gov", "cn", "io", "jp", "kr", "hk", "tw", "uk", "de", "local"});
}

/// Where the brackets or quotation marks that open at `at` close; the text's end if they never do.
std::size_t groupEnd(std::string_view text, std::size_t at) {
    if (text[at] == '"' || text[at] == '\'') {
        return std::min(text.find(text[at], at + 1), text.size() - 1) + 1;
    }
    for (int depth = 0; at < text.size(); ++at) {
        const char c = text[at];
        depth += c == '(' || c == '[' || c == '{' ? 1 : c == ')' || c == ']' || c == '}' ? -1 : 0;
        if (depth == 0) {
            return at + 1;
        }
    }
    return text.size();
}

std::size_t offsetIn(std::string_view text, std::string_view part) {
    return static_cast<std::size_t>(std::to_address(part.begin()) - std::to_address(text.begin()));
}

/// A prefix need not cover the fields at a message's end. A group that begins the message belongs to it.
std::string_view withoutLastFields(std::string_view message, const std::vector<NamedText>& fields) {
    std::string_view text = ascii::withoutTrailingBlanks(message);
    for (const NamedText& field : std::views::reverse(fields)) {
        const std::size_t open = message.rfind('[', offsetIn(message, field.name));
        if (open == 0 || offsetIn(message, field.value) + field.value.size() + 1 < text.size()) {
            break;
        }
        text = ascii::withoutTrailingBlanks(text.substr(0, open));
    }
    return text;
}

class TermSplitter {
public:
    TermSplitter(std::string_view text, MessageTerms& into) : text_(text), into_(into) { findNextField(); }

    void split() {
        while (at_ < text_.size()) {
            const char c = text_[at_];
            if (at_ >= nextFieldAt_) {
                takeFieldValue();
            } else if (c == ' ') {
                ++at_;
            } else if (ascii::isHigh(c)) {
                takeWideWord();
            } else if ((traitsOf(c) & ~Dot) != 0) {
                takeWord();
            } else {
                takePunctuation(c);
            }
        }
        addWord(text_.size(), text_.size());
    }

private:
    [[nodiscard]] char byteAt(std::size_t at) const { return at < text_.size() ? text_[at] : ' '; }
    [[nodiscard]] char byteBefore(std::size_t at) const { return at > 0 ? text_[at - 1] : ' '; }

    void findNextField() {
        nextFieldAt_ =
            nextField_ < into_.fields.size() ? offsetIn(text_, into_.fields[nextField_].value) : std::string_view::npos;
    }

    void addWord(std::size_t from, std::size_t to) {
        into_.terms.push_back({text_.substr(gapFrom_, from - gapFrom_),
                               hasValue_ ? text_.substr(valuesFrom_, valuesTo_ - valuesFrom_) : std::string_view(),
                               hasValue_, text_.substr(from, to - from)});
        gapFrom_ = at_ = to;
        hasValue_ = false;
    }

    void addValue(std::size_t from, std::size_t to) {
        valuesFrom_ = hasValue_ ? valuesFrom_ : from;
        valuesTo_ = at_ = to;
        hasValue_ = true;
        if (const std::string_view value = text_.substr(from, to - from); isLabel(value)) {
            into_.labels.push_back(value);
        }
    }

    void takeFieldValue() {
        if (at_ == nextFieldAt_) {
            addValue(at_, std::min(at_ + into_.fields[nextField_].value.size(), text_.size()));
        }
        ++nextField_;
        findNextField();
    }

    /// Chinese has no blanks, so its words end at punctuation and at ASCII.
    void takeWideWord() {
        std::size_t end = at_;
        while (ascii::isHigh(byteAt(end)) && !opensWithWidePunctuation(text_.substr(end))) {
            ++end;
        }
        if (end == at_) {
            at_ += widePunctuationBytes;
        } else {
            addWord(at_, end);
        }
    }

    void takeWord() {
        unsigned traits = 0;
        std::size_t end = at_;
        for (; end < text_.size(); ++end) {
            const std::uint8_t own = traitsOf(text_[end]);
            // A dot joins two parts of a word, and a path may hold Chinese.
            if (own == 0 || (own == High && (traits & Slash) == 0) ||
                (own == Dot && (traitsOf(byteAt(end + 1)) & ~(Dot | High)) == 0)) {
                break;
            }
            traits |= own;
        }
        const std::string_view word = text_.substr(at_, end - at_);
        if ((traits & Digit) != 0 && (traits & (Slash | At)) == 0) {
            takeWordWithDigits(word, traits);
        } else if (isValue(word, traits)) {
            addValue(at_, end);
        } else {
            addWord(at_, end);
        }
    }

    /// "Actor_12" and "v30" are values, "C2S_LoadDone" is a word, and "TeleportStep2" is a word and a value.
    void takeWordWithDigits(std::string_view word, unsigned traits) {
        constexpr std::size_t leastHeadBytes = 7;
        constexpr std::size_t leastWordBytes = 6;
        const std::size_t from = at_;
        const auto head = static_cast<std::size_t>(std::ranges::find_if_not(word, ascii::isLetter) - word.begin());
        const bool named = head > 0 && head < word.size() && ascii::isDigit(word[head]) && !isHexadecimal(word);
        if (named && head >= leastHeadBytes && std::ranges::all_of(word.substr(head), ascii::isDigit)) {
            addWord(from, from + head);
        } else if (named && word.size() >= leastWordBytes && (traits & Dot) == 0 && head + 1 < word.size() &&
                   std::ranges::none_of(word.substr(head + 1), ascii::isDigit)) {
            addWord(from, from + word.size());
        } else {
            addValue(from, from + word.size());
        }
    }

    [[nodiscard]] bool isValue(std::string_view word, unsigned traits) const {
        constexpr std::size_t leastIdBytes = 8;
        const std::size_t end = at_ + word.size();
        if ((traits & (Slash | At)) != 0) {
            return (traits & (Digit | At | Dot)) != 0 || (word.size() > 1 && traitsOf(word[0]) == Slash) ||
                   std::ranges::count(word, Slash, traitsOf) > 1;
        }
        const bool beforeNumber = byteAt(end) == ':' && ascii::isDigit(byteAt(end + 1));
        if ((traits & Dot) != 0) {
            return beforeNumber || isHostOrPackage(word);
        }
        const bool afterValue = hasValue_ && valuesTo_ + 1 == at_;
        if (afterValue && byteBefore(at_) == ' ' && isUnit(word)) {
            return true;
        }
        const bool inAddress =
            word.size() <= 4 && ((afterValue && byteBefore(at_) == ':') || (beforeNumber && word.size() == 2));
        return ((inAddress || word.size() >= leastIdBytes) && isHexadecimal(word)) || isDateWord(word) ||
               isConstantOfLanguage(word);
    }

    void takePunctuation(char c) {
        const std::size_t from = at_;
        const char before = byteBefore(from);
        const char after = byteAt(from + 1);
        if (c == '=' && before != '=' && before != '!' && before != '<' && before != '>' && after != '=' &&
            after != '>') {
            takeAssignedValue(before == ' ');
        } else if (c == '{' && after == '"') {
            addValue(from, groupEnd(text_, from));
        } else if ((c == '\'' || c == '"') && !ascii::isWord(before)) {
            // A quotation of several words may be the call's own; only other lines can tell.
            const std::size_t close = text_.find_first_of(c == '"' ? "\" " : "' ", from + 1);
            if (close != std::string_view::npos && text_[close] == c && !valueEndsAt(from)) {
                addValue(from + 1, close);
            }
            ++at_;
        } else {
            ++at_;
        }
    }

    /// Whether a value ends right there, so that a quotation mark closes it.
    [[nodiscard]] bool valueEndsAt(std::size_t end) const { return hasValue_ && valuesTo_ == end; }

    /// "key=value" and "key = value". In "key= other=1", the first value is empty.
    void takeAssignedValue(bool spaced) {
        const std::size_t from = spaced ? std::min(text_.find_first_not_of(' ', at_ + 1), text_.size()) : at_ + 1;
        if (const char quote = byteAt(from); quote == '"' || quote == '\'') {
            addValue(from + 1, std::min(text_.find(quote, from + 1), text_.size()));
            at_ = std::min(at_ + 1, text_.size());
            return;
        }
        std::size_t end = from;
        while (end < text_.size() && std::string_view(" \t,;)]}").find(text_[end]) == std::string_view::npos &&
               !opensWithWidePunctuation(text_.substr(end))) {
            const char c = text_[end];
            end = c == '(' || c == '[' || c == '{' ? groupEnd(text_, end) : end + 1;
        }
        addValue(from, end);
    }

    std::string_view text_;
    MessageTerms& into_;
    std::size_t at_ = 0;
    std::size_t gapFrom_ = 0;
    bool hasValue_ = false; ///< since `gapFrom_`
    std::size_t valuesFrom_ = 0;
    std::size_t valuesTo_ = 0;
    std::size_t nextField_ = 0;
    std::size_t nextFieldAt_ = 0;
};

} // namespace

void splitIntoTerms(std::string_view message, MessageTerms& into) {
    into.terms.clear();
    into.labels.clear();
    into.fields.clear();
    readFields(message, into.fields);
    for (const NamedText& field : into.fields) {
        if (isLabel(field.value)) {
            into.labels.push_back(field.value);
        }
    }
    TermSplitter(withoutLastFields(message, into.fields), into).split();
}

bool isLabel(std::string_view value) {
    constexpr std::size_t mostLabelBytes = 40;
    return value.size() == 1 ||
           (!value.empty() && value.size() <= mostLabelBytes &&
            std::ranges::all_of(value, [](char c) { return (traitsOf(c) & (Letter | Joiner | High)) != 0; }));
}

std::uint64_t hashOfGap(const Term& term) {
    if (term.hasValue) {
        return hashOfValueGap;
    }
    std::uint64_t hash = 0;
    for (const char c : term.gap) {
        hash = c == ' ' || c == '\t' ? hash : hashedOn(hash, static_cast<unsigned char>(c));
    }
    return hash;
}

std::uint64_t hashOfText(std::string_view text) {
    return std::hash<std::string_view>()(text);
}

} // namespace waygate
