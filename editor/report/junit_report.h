#pragma once

#include "editor/base/output_file.h"
#include "editor/session/model/report.h"

namespace waygate {

/// JUnit XML for a build farm: one test case for each code of severity error, which fails if the report has it.
/// In a comparison, only an error that is new or more frequent fails its case.
std::string junitReport(const Report& report, std::string_view suiteName, const Translator& translator = {});

extern const OutputKind junitOutput;

} // namespace waygate
