#pragma once

#include "runtime/events/log_pattern.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace waygate {

struct SourcePlace {
    std::string file; ///< relative to the folder that was read
    std::int64_t line = 0;

    /// "file:line"
    [[nodiscard]] std::string text() const { return line > 0 ? file + ":" + std::to_string(line) : file; }
};

/// A value that is printed inside a message, or as a field.
struct SourceSlot {
    std::string key;                  ///< the field's, or the word before the value: `owner` in "owner=..."
    std::string name;                 ///< what the source calls the value
    std::optional<std::string> fixed; ///< the value, if it is the same every time
};

/// A line that the client can print.
struct SourceLine {
    SourcePlace place;
    std::string module;
    std::vector<std::string> pieces; ///< the message's literal text; one of `holes` stands between each two
    std::vector<SourceSlot> holes;
    std::vector<SourceSlot> fields;

    /// The message and its fields as a log shows them, with 0 for every value that varies.
    [[nodiscard]] std::string example() const;
    /// Whether the pattern matches example().
    [[nodiscard]] bool matches(const LogPattern& pattern) const;
    /// Whether it matches with some values, as "black on for teleport" does with `black on for ${owner}`.
    [[nodiscard]] bool canPrint(const LogPattern& pattern) const;
};

} // namespace waygate
