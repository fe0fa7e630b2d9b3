#pragma once

#include <string>
#include <string_view>

namespace waygate {

// No list of the shapes of secrets is complete, so these functions keep what is known to be safe and hide the rest.

inline constexpr std::string_view hiddenValue = "<hidden>";

/// Free text, such as the engine's reason for a failure. It keeps words, short numbers and the game's own paths. A key
/// loses its value, unless it is one of the few that the engine uses to explain a failure.
std::string safeText(std::string_view text);

/// What the calls of one log statement have in common: its words and keys, with no value, number or quotation.
std::string templateText(std::string_view message);

/// The longest beginning of the message that holds no value.
std::string_view safePrefix(std::string_view message);

/// A travel URL with its map and its options' keys.
std::string safeUrl(std::string_view url);

/// Hides the name of a user's folder in the path of an input.
std::string withoutUserName(std::string_view text);

} // namespace waygate
