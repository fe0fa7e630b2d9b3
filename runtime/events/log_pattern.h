#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace waygate {

/// A rule's prefix or a header pattern, taken apart: literal words with {name} captures between them.
/// A brace that does not enclose a name is literal.
struct LogPattern {
    struct Capture {
        std::string name;
        std::string literalAfter; ///< if empty, the capture takes the rest of the message
    };

    std::string beginning;
    std::vector<Capture> captures;

    /// Leading blanks are dropped, as they are from a message.
    static LogPattern parse(std::string_view text);

    /// What "the longest match" compares.
    [[nodiscard]] std::size_t literalBytes() const;
};

} // namespace waygate
