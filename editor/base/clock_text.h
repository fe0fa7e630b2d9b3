#pragma once

#include "runtime/base/millis.h"

#include <string>

namespace waygate {

/// "1:02.345", or "1:01:02.345" from an hour on.
std::string clockText(Millis timeMs);

} // namespace waygate
