#pragma once

#include "runtime/base/result.h"

namespace waygate {

/// Finds what yaml-cpp would misreport: tabs, control characters, old line ends, conflict markers, endless nesting.
/// It also counts the values, since parsing up to their limit takes seconds.
Status checkYamlText(std::string_view text);

/// If the error's line has a full-width colon, comma, bracket or space outside quotes, says so too. A syntax error
/// often shows one line late, so `alsoBefore` looks at the line above as well.
Error withFullWidthHint(Error error, std::string_view text, bool alsoBefore);

Message tooDeepMessage();
Message tooManyValuesMessage();

/// Whether the text begins or ends with a space that YAML takes for a letter.
bool hasWideSpaceAround(std::string_view text);

} // namespace waygate
