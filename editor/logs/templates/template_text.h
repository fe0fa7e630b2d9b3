#pragma once

#include "editor/logs/templates/message_terms.h"

#include <span>
#include <string>

namespace waygate {

/// The terms' words and punctuation, with a capture for the values of each gap. A capture is named after its key, as in
/// "tag={tag}", or else numbered, as in "{n1}".
std::string patternOfTerms(std::span<const Term> terms);

/// The same as a rule's prefix that matches every one of the messages: it leaves out the punctuation, and then the last
/// words, in which they differ. Empty if they have no literal beginning in common.
std::string prefixFor(std::span<const Term> terms, std::span<const std::string_view> messages);

/// What a message says under each name, as a rule with that prefix reads it.
std::vector<NamedText> namedValues(const LogPattern& prefix, std::string_view message);

} // namespace waygate
