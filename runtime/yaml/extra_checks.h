#pragma once

#include "runtime/yaml/project_loader.h"

namespace waygate {

/// Checks the levels' extra values against the declarations in waygate.yaml, which no single file's reader can.
Status checkExtraValues(const LoadedProject& loaded);

} // namespace waygate
