#pragma once

#include "runtime/base/message.h"

#include <span>

namespace waygate {

/// The candidate that takes the fewest edits to reach, ignoring case. Empty if there are no candidates.
std::string nearestName(std::string_view given, std::span<const std::string> candidates);

/// Whether `given` is so near `name` that it is probably a typing mistake.
bool isTypoOf(std::string_view given, std::string_view name);

/// "a, b, c"
std::string commaSeparated(std::span<const std::string> names);

/// A user's text, fit to stand in a message: on one line, and cut at a character's end if it is long.
std::string excerptOf(std::string_view text);

std::string asciiLowercase(std::string_view text);
std::string_view withoutSpaceAround(std::string_view text);

Message unknownKeyMessage(std::string_view given, std::span<const std::string> known);

} // namespace waygate
