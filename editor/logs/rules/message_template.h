#pragma once

#include <string>
#include <string_view>

namespace waygate {

/// Writes what a message has in common with others of its kind, as a prefix that matches them all: its words before
/// the first field, with numbers, ids, paths, quotations and the values of "key=value" turned into captures.
/// Empty if the message has no literal beginning.
void makeTemplate(std::string_view message, std::string& prefix);

} // namespace waygate
