#include "app/gui/wiring/wiring.h"

#include "editor/ui/author/author_workspace.h"
#include "editor/ui/debug/debug_workspace.h"

namespace waygate {

void furnish(MainWindow& window) {
    window.addWorkspace<AuthorWorkspace>();
    window.addWorkspace<DebugWorkspace>();
}

} // namespace waygate
