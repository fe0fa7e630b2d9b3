#pragma once

#include "editor/logs/templates/message_terms.h"

#include <span>

namespace waygate {

// Whether a word of a message is the call's own or a value shows only beside other messages. What stands around the
// word says how many of those it takes.

/// How many different words must be seen in this term's place, in messages that are otherwise the same, before the
/// place counts as a value. 0 if no number is enough.
std::size_t varietyNeeded(std::span<const Term> terms, std::size_t index);

/// Whether the word before announces a value, as "for", "user" and "reason:" do.
bool isAnnounced(std::span<const Term> terms, std::size_t index);

/// Whether a word names what happened, such as "closed". Different ones are different log calls.
bool isActionWord(std::string_view word);

/// Whether a word usually stands before a value and names it, such as "owner".
bool namesValue(std::string_view word);

/// Whether the gap has a colon of either width, which is not part of "::".
bool hasColon(std::string_view gap);

/// Whether a quotation of several words opens or closes in this term's gap.
bool turnsQuotation(std::span<const Term> terms, std::size_t index);

/// How many terms at the start are tags, as in "[Cover][UI] ...".
std::size_t tagCount(std::span<const Term> terms);

} // namespace waygate
