#pragma once

#include "editor/analysis/report.h"

namespace waygate {

/// One JSON object and a line end. Its keys and codes never vary with the language; its sentences do.
std::string jsonReport(const Report& report, const Translator& translator = {});

} // namespace waygate
