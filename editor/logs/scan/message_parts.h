#pragma once

#include "runtime/events/event.h"
#include "runtime/events/log_pattern.h"

namespace waygate {

/// A field or a capture, as views into a line or a pattern.
struct NamedText {
    std::string_view name;
    std::string_view value;

    bool operator==(const NamedText&) const = default;
};

/// Where the first "[key: value]" at or after `from` begins; the text's size if there is none.
std::size_t findField(std::string_view text, std::size_t from = 0);

/// Appends the message's fields. A field inside another's value is part of that value.
void readFields(std::string_view message, std::vector<NamedText>& fields);

/// If the text begins as the pattern says, appends the captures and gives the number of bytes that it covers.
std::optional<std::size_t> matchPattern(const LogPattern& pattern, std::string_view text,
                                        std::vector<NamedText>& captures);

/// Reads what games print: "250m" is a number, and any three numbers are a vector.
std::optional<FieldValue> readValue(FieldType type, std::string_view text);

} // namespace waygate
