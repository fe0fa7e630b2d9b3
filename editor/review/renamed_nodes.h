#pragma once

#include "runtime/config/project.h"

#include <map>

namespace waygate {

/// The new ids, by level and old id.
using RenamedNodes = std::map<std::pair<std::string, std::string>, std::string>;

/// Gives the nodes of `old` the names that they have now. A node was renamed if its name is gone
/// from its level, and a new name there has its teleport id.
RenamedNodes followRenamedNodes(const Project& now, Project& old);

} // namespace waygate
