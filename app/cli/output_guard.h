#pragma once

#include "app/cli/command.h"
#include "runtime/base/result.h"

namespace waygate {

/// An option that names a file to write.
Argument outputOption(std::string name, std::string& file, Message help);

/// Refuses a file to write that the same call also reads or writes, or that belongs to a project which it names.
Status checkOutputs(const std::vector<Argument>& arguments);

} // namespace waygate
