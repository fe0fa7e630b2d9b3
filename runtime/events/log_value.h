#pragma once

#include "runtime/events/event.h"

#include <string>
#include <string_view>

namespace waygate {

/// A field's value as a log shows it, before escaping.
std::string logText(const FieldValue& value);

/// Makes a value safe between "[key: " and "]". Brackets, control bytes and bytes that are not UTF-8 become \x{5d},
/// a form that games' own values (Windows paths, JSON) do not use, so those need no escaping to be read as they are.
std::string escapeLogValue(std::string_view value);
std::string unescapeLogValue(std::string_view text);

} // namespace waygate
