#pragma once

#include "editor/base/job.h"
#include "runtime/base/result.h"

#include <string>

namespace waygate {

/// Runs the installed script under Node with that request on its standard input, and gives its answer.
Result<std::string> runLearnScript(const std::string& request, const JobControl& control);

} // namespace waygate
