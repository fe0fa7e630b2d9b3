#include "editor/logs/templates/template_text.h"

#include "editor/base/ascii.h"
#include "editor/logs/templates/word_slots.h"
#include "runtime/events/event_table.h"
#include "runtime/events/rule_faults.h"

#include <algorithm>
#include <set>
#include <utility>

namespace waygate {
namespace {

/// What becomes of the punctuation beside a value.
enum class Punctuation { Kept, Captured };

/// The word before a gap, if it names the gap's value.
std::string_view keyOfValue(std::string_view wordBefore, std::string_view beforeValue) {
    const std::string_view key = wordBefore.substr(wordBefore.find_last_of(".-") + 1);
    const bool assigned = beforeValue.find('=') != std::string_view::npos || hasColon(beforeValue);
    const bool usable = !key.empty() && !ascii::isDigit(key.front()) &&
                        std::ranges::all_of(key, [](char c) { return ascii::isWord(c) || ascii::isHigh(c); });
    return usable && (assigned || namesValue(key) || key == "by") ? key : std::string_view();
}

/// "v30", of which only the number is to be captured.
bool isVersion(std::string_view value) {
    return value.size() > 1 && value.front() == 'v' && std::ranges::all_of(value.substr(1), ascii::isDigit);
}

/// `keptBytes` of the first value stay literal.
std::string textOfTerms(std::span<const Term> terms, Punctuation punctuation, std::size_t keptBytes) {
    std::string text;
    std::set<std::string_view> keys;
    std::string_view wordBefore;
    int unnamed = 0;
    for (const Term& term : terms) {
        if (term.hasValue) {
            std::string_view before(std::to_address(term.gap.begin()),
                                    std::to_address(term.values.begin()) + std::exchange(keptBytes, 0));
            std::string_view after(std::to_address(term.values.end()), std::to_address(term.gap.end()));
            std::string_view key = keyOfValue(wordBefore, before);
            if (punctuation == Punctuation::Kept && !wordBefore.empty() && isVersion(term.values)) {
                before = term.gap.substr(0, before.size() + 1);
                key = "version";
            } else if (punctuation == Punctuation::Captured) {
                before = wordBefore.empty() ? before : before.substr(0, before.find_first_not_of(" =:"));
                after = after.ends_with(' ') ? " " : "";
            }
            text.append(before).append("{");
            text.append(!key.empty() && keys.insert(key).second ? std::string(key) : "n" + std::to_string(++unnamed));
            text.append("}").append(after);
        } else {
            text += term.gap;
        }
        text += term.word;
        wordBefore = term.word;
    }
    return text;
}

/// A prefix must begin with literal text. A value that begins all messages alike, such as "Seq1" and "Seq2", gives its
/// first letters; never more, since the next log may differ.
std::size_t literalBeginningBytes(std::string_view value, std::span<const std::string_view> messages) {
    const auto letters = static_cast<std::size_t>(std::ranges::find_if_not(value, ascii::isLetter) - value.begin());
    const std::size_t bytes =
        letters == 0 && !value.empty() && !ascii::isDigit(value[0]) && !ascii::isHigh(value[0]) ? 1 : letters;
    return std::ranges::all_of(messages,
                               [&](std::string_view each) { return each.starts_with(value.substr(0, bytes)); })
               ? bytes
               : 0;
}

bool isPrefixOfAll(const std::string& prefix, std::span<const std::string_view> messages) {
    const LogRule rule{.event = std::string(specOf(EventKind::TeleportStarted).name), .prefixes = {prefix}};
    const LogPattern pattern = LogPattern::parse(prefix);
    std::vector<NamedText> captures;
    return !faultOfRules({.rules = {rule}}) && std::ranges::all_of(messages, [&](std::string_view each) {
        return matchPattern(pattern, each, captures).has_value();
    });
}

} // namespace

std::string patternOfTerms(std::span<const Term> terms) {
    return textOfTerms(terms, Punctuation::Kept, 0);
}

std::string prefixFor(std::span<const Term> terms, std::span<const std::string_view> messages) {
    constexpr std::size_t mostTerms = 60;
    const Term& first = terms.front();
    const bool opensWithValue =
        first.hasValue && std::to_address(first.values.begin()) == std::to_address(first.gap.begin());
    const std::size_t keptBytes = opensWithValue ? literalBeginningBytes(first.values, messages) : 0;
    if (opensWithValue && keptBytes == 0) {
        return {};
    }
    for (std::size_t count = std::min(terms.size(), mostTerms); count > 0; --count) {
        for (const Punctuation punctuation : {Punctuation::Kept, Punctuation::Captured}) {
            if (std::string prefix = textOfTerms(terms.first(count), punctuation, keptBytes);
                isPrefixOfAll(prefix, messages)) {
                return prefix;
            }
        }
    }
    return {};
}

std::vector<NamedText> namedValues(const LogPattern& prefix, std::string_view message) {
    std::vector<NamedText> values;
    matchPattern(prefix, message, values);
    readFields(message, values);
    return values;
}

} // namespace waygate
