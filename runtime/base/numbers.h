#pragma once

#include "runtime/base/geometry.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace waygate {

// Numbers as text, whatever the locale.

/// The shortest text that reads back as the same value.
std::string formatNumber(double value);

/// "X=1 Y=2 Z=3", as Unreal prints a vector.
std::string formatVector(Vec3 value);

/// The whole text must be one finite decimal number; a leading plus is allowed.
std::optional<double> parseNumber(std::string_view text);
std::optional<std::int64_t> parseInteger(std::string_view text);

} // namespace waygate
