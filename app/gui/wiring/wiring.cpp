#include "app/gui/wiring/wiring.h"

#include "editor/ui/author/author_workspace.h"
#include "editor/ui/constants/constants_panel.h"
#include "editor/ui/debug/debug_workspace.h"
#include "editor/ui/exchange/exchange_commands.h"
#include "editor/ui/explorer/explorer_panel.h"
#include "editor/ui/learn/learn_dialog.h"
#include "editor/ui/live/live_panel.h"
#include "editor/ui/logs/logs_workspace.h"
#include "editor/ui/reasons/reasons_panel.h"
#include "editor/ui/triage/triage_commands.h"

namespace waygate {
namespace {

void addExplorer(MainWindow& window) {
    auto* explorer = new ExplorerPanel(window.context());
    window.addPanel({"explorerPanel", ExplorerPanel::tr("Explorer"), explorer}, {"debug"});
    QObject::connect(explorer, &ExplorerPanel::failureOpened, &window,
                     [&window] { window.showPanel("timelinePanel"); });
}

void addDefinitionPanels(MainWindow& window) {
    window.addPanel({"constantsPanel", ConstantsPanel::tr("Constants"), new ConstantsPanel(window.context())},
                    {"author", "debug"});
    window.addPanel({"reasonsPanel", ReasonsPanel::tr("Reasons"), new ReasonsPanel(window.context())}, {"author"});
}

} // namespace

void addWorkspaces(MainWindow& window) {
    window.addWorkspace<AuthorWorkspace>();
    window.addWorkspace<DebugWorkspace>();
    addExplorer(window);
    window.addWorkspace<LogsWorkspace>();
    new TriageCommands(window);
    LivePanel::addTo(window);
    addDefinitionPanels(window);
    new ExchangeCommands(window);
    LearnDialog::addTo(window);
}

} // namespace waygate
