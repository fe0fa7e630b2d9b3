#pragma once

#include "runtime/base/message.h"

namespace waygate {

/// A message in both languages. A saved play-test is read by people of either, and by tools that have no catalogue.
struct Sentence {
    std::string english;
    std::string chinese;

    /// In the user's language.
    [[nodiscard]] Message message() const;

    auto operator<=>(const Sentence&) const = default;
};

/// It has no user's name in a path.
Sentence sentenceOf(const Message& message);

} // namespace waygate
