#pragma once

#include "runtime/config/project.h"

namespace waygate {

/// The lines that give a game the project's constants, ShowInfo and reborn areas. Each push is whole, so the latest is
/// all that a game needs.
std::string pushLines(const Project& project, std::int64_t pushId);

} // namespace waygate
