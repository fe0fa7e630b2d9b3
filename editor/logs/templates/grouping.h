#pragma once

#include "editor/logs/templates/message_terms.h"

#include <optional>
#include <span>

namespace waygate {

/// A message that stands for some lines.
struct GroupedMessage {
    std::string_view module; ///< messages of two modules are never one call
    std::string_view text;
    std::int64_t lines = 1;
};

struct MessageGroup {
    std::vector<Term> terms;          ///< of its first member, with the words that vary turned into values
    std::vector<std::size_t> members; ///< into the messages, in their order
};

/// Finds the messages that one log call has printed, by comparing them with each other. The groups are in the order
/// of their first members, and point into the messages' texts.
std::vector<MessageGroup> groupMessages(std::span<const GroupedMessage> messages);

/// The terms that two messages share, if they differ only in values and in one word that is announced as a value.
std::optional<std::vector<Term>> termsOfSiblings(std::string_view first, std::string_view second);

} // namespace waygate
