#pragma once

#include "app/cli/console.h"
#include "editor/learn/learning.h"

namespace waygate {

/// The report's member "learned".
void writeLearning(JsonWriter& json, const Learning& learning);
void printLearning(const Console& console, const Learning& learning);

} // namespace waygate
