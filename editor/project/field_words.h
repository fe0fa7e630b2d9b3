#pragma once

#include "runtime/config/field.h"

namespace waygate {

// A field's facts in words, for forms and the manual.

/// "50 ms"
std::string valueWithUnit(const ConfigField& field, const ConfigValue& value);

/// "1 to 10000", "at least 1", or the choices. Empty where any value of the type will do.
Message rangeOf(const ConfigField& field);

} // namespace waygate
