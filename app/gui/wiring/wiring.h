#pragma once

#include "editor/ui/shell/main_window.h"

namespace waygate {

/// Gives the window its workspaces and panels. The program and the tests share it.
void addWorkspaces(MainWindow& window);

} // namespace waygate
