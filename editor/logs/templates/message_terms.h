#pragma once

#include "editor/logs/scan/message_parts.h"

#include <cstdint>
#include <string_view>
#include <vector>

namespace waygate {

/// A word of a message, with all that stands between it and the word before. Every view points into the message.
struct Term {
    std::string_view gap;    ///< blanks, punctuation and values
    std::string_view values; ///< the part of `gap` from its first value to its last; it may be empty, as in "key= "
    bool hasValue = false;
    std::string_view word; ///< empty in the last term, and only there
};

/// A message, taken apart into the words that its log call may have written and the values that it printed.
struct MessageTerms {
    std::vector<Term> terms;              ///< up to the fields at the message's end
    std::vector<std::string_view> labels; ///< the values for which isLabel() holds, those of all fields included
    std::vector<NamedText> fields;
};

/// Finds the values that show in one message alone: numbers, ids, paths, hosts, dates, truth values, quoted words, and
/// what follows "key=". `into` keeps its memory from call to call.
void splitIntoTerms(std::string_view message, MessageTerms& into);

/// Whether a value is a word or one digit, as the names of owners and states are.
bool isLabel(std::string_view value);

/// Tells gaps apart by their punctuation. All gaps that hold a value are alike, however many values they hold.
std::uint64_t hashOfGap(const Term& term);
inline constexpr std::uint64_t hashOfValueGap = 0x51ed'270b'9f3a'c1d7;

/// The hash of a sequence, after one more element.
constexpr std::uint64_t hashedOn(std::uint64_t hash, std::uint64_t element) {
    hash = (hash ^ element) * 0x9e37'79b9'7f4a'7c15;
    return hash ^ (hash >> 32);
}
std::uint64_t hashOfText(std::string_view text);

} // namespace waygate
