#pragma once

#include <string>
#include <string_view>

namespace waygate {

// Users' text stays text wherever it is shown. Each of these also replaces bytes that are not UTF-8.

/// One line, with control characters and direction overrides spelled out, as "\x1b".
std::string harmlessText(std::string_view text);

/// Harmless text for HTML or XML, in an element or a quoted attribute.
std::string markupText(std::string_view text);

/// A harmless CSV cell, quoted if need be, that no spreadsheet takes for a formula.
std::string csvCell(std::string_view text);

/// How many columns of a terminal harmless text takes; Chinese takes two for each character.
std::size_t columnsOf(std::string_view text);

} // namespace waygate
