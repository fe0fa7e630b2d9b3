#pragma once

#include "editor/checks/problem.h"
#include "editor/document/document.h"

namespace waygate {

/// Applies the fixes as one undo step.
Status applyFixes(Document& document, std::span<const ProblemFix> fixes);

} // namespace waygate
