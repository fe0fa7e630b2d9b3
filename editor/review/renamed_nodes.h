#pragma once

#include "editor/session/model/finding.h"
#include "runtime/config/project.h"

namespace waygate {

/// Gives the nodes of `old`, and their findings, the names that they have now. A node was renamed if its name is gone
/// from its level, and a new name there has its teleport id.
void followRenamedNodes(const Project& now, Project& old, std::vector<Finding>& oldFindings);

} // namespace waygate
