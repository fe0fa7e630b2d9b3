#pragma once

#include "runtime/base/message.h"
#include "runtime/config/project.h"

namespace waygate {

/// Takes out of `after` whatever refers to a level or node that `before` has and `after` lacks: nodes that lead there,
/// scenarios that start there, steps and settings. Gives a line for each.
std::vector<Message> dropDanglingReferences(const Project& before, Project& after);

} // namespace waygate
