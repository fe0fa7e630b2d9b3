#pragma once

#include "runtime/config/field.h"

namespace waygate {

/// Reads a cell as a spreadsheet leaves it: in any letter case, and with the digit grouping and decimal sign of
/// its locale. A number that has two readings is refused, unless one of them is the `current` value.
/// An empty cell gives Absent, where that does not hide a lost value.
Result<ConfigValue> readCell(const ConfigField& field, const std::string& cell, const ConfigValue& current,
                             bool decimalComma);

/// In lower case and without spaces or punctuation, so that "Show Info: leave" is ShowInfoLeave.
std::string looseName(std::string_view name);

} // namespace waygate
