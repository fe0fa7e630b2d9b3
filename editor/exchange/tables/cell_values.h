#pragma once

#include "runtime/fields/field.h"

namespace waygate {

/// Reads a cell as a spreadsheet leaves it: in any letter case, and with the digit grouping and decimal sign of
/// its locale. A number that has two readings is refused, unless one of them is the `current` value.
/// What differs from `current` only by Unreal's rounding gives `current`.
/// An empty cell gives Absent, where that does not hide a lost value.
Result<ConfigValue> readCell(const ConfigField& field, const std::string& cell, const ConfigValue& current,
                             bool decimalComma);

/// Whether `copy` is the value as it comes back from Unreal, which may keep a number as a float and prints six
/// decimals.
bool isUnrealsCopyOf(const ConfigValue& copy, const ConfigValue& value);

/// Whether the cell is this text, after what an export does to keep a spreadsheet from running it.
bool isCellOf(std::string_view cell, std::string_view text);

/// In lower case and without spaces or punctuation, so that "Show Info: leave" is ShowInfoLeave.
std::string looseName(std::string_view name);

} // namespace waygate
