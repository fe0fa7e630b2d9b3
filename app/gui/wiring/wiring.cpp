#include "app/gui/wiring/wiring.h"

#include "editor/ui/debug/debug_workspace.h"

namespace waygate {

void furnish(MainWindow& window) {
    window.addWorkspace<DebugWorkspace>();
}

} // namespace waygate
