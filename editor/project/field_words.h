#pragma once

#include "runtime/fields/field.h"

namespace waygate {

// A field's facts in words, for forms and the manual.

/// A value as a person types it. A list has no brackets, unless they tell an empty list from none.
std::string typedValue(const ConfigField& field, const ConfigValue& value);

/// A value with its unit, such as "50 ms".
std::string valueWithUnit(const ConfigField& field, const ConfigValue& value);

/// The allowed values: "1 to 10000", "at least 1", or the choices. Empty if any value of the type is allowed.
Message rangeOf(const ConfigField& field);

} // namespace waygate
