#include "editor/ui/debug/debug_workspace.h"

#include "editor/base/translation.h"
#include "editor/ui/context/scenario_runner.h"
#include "editor/ui/debug/breakpoint_panel.h"
#include "editor/ui/debug/compare_panel.h"
#include "editor/ui/debug/event_table.h"
#include "editor/ui/debug/scenario_list.h"
#include "editor/ui/debug/state_panel.h"
#include "editor/ui/debug/trace_commands.h"
#include "editor/ui/episodes/episode_table.h"
#include "editor/ui/episodes/verdict_panel.h"
#include "editor/ui/scenario/driver.h"
#include "editor/ui/scenario/scenario_editor.h"
#include "editor/ui/scenario/step_menus.h"
#include "editor/ui/shell/main_window.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/widgets.h"

#include <QComboBox>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace waygate {

DebugWorkspace::DebugWorkspace(MainWindow& window)
    : Workspace(window, "debug", tr("Debug"), "debug"), driver_(std::make_unique<Driver>(*this)),
      traces_(std::make_unique<TraceCommands>(*this)) {
    arrangement() = {.leftWidth = 0.185,
                     .rightWidth = 0.205,
                     .bottomHeight = 0.37,
                     .sidesReachBottom = true,
                     .timelineHint = tr("Choose a scenario to see its covers, waits and LoadDone sends here.")};
    setShowsSession(true);
    addLayer(driver_.get());

    auto* scenarios = new ScenarioList(context());
    addPanel({"scenarios", tr("Scenarios"), scenarios, Place::Left});
    auto* episodes = new EpisodeTable(context(), EpisodeTable::Width::Narrow);
    EmptyHint::over(episodes, "teleport", tr("A session's teleports, reborns and travels are listed here."));
    addPanel({"debugEpisodesPanel", tr("Episodes"), episodes, Place::LeftBelow});
    addPanel({"statePanel", tr("State"), new StatePanel(context()), Place::Right});
    addPanel({"breakpointPanel", tr("Breakpoints"), new BreakpointPanel(context()), Place::Right});
    addPanel({"verdictPanel", tr("Verdict"), new VerdictPanel(context(), "verdict"), Place::RightBelow});
    addPanel({"timelinePanel"});
    addPanel({"eventPanel", tr("Events"), new EventPanel(context())});
    addPanel({"steps", tr("Steps"), new ScenarioEditor(context())});
    addPanel({"compare", tr("Compare"), new ComparePanel(context())});

    QMenu* scenarioMenu = addMenu(tr("&Scenario"));
    scenarioMenu->addActions(scenarios->editActions());
    scenarioMenu->addSeparator();
    scenarioMenu->addActions(driver_->actions());
    QMenu* debugMenu = addMenu(tr("&Debug"));
    addPlayerChooser();
    addRunning(*debugMenu);
    toolBar().addSeparator();
    toolBar().addAction(driver_->actions().front());
    for (QMenu* menu : {makeNodeMenu(*driver_, context(), &window), makeFaultMenu(*driver_, context(), &window)}) {
        scenarioMenu->addMenu(menu);
        toolBar().addAction(menu->menuAction());
    }
    addComparing(*debugMenu);
    for (QAction* action : toolBar().actions().mid(toolBar().actions().indexOf(driver_->actions().front()))) {
        if (auto* button = qobject_cast<QToolButton*>(toolBar().widgetForAction(action))) {
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            button->setPopupMode(QMenu::menuInAction(action) != nullptr ? QToolButton::InstantPopup
                                                                        : QToolButton::DelayedPopup);
        }
    }
    connect(this, &Workspace::deactivated, this, [this] { context().playhead().setPlaying(false); });
}

DebugWorkspace::~DebugWorkspace() = default;

void DebugWorkspace::addPlayerChooser() {
    auto* players = new QComboBox;
    players->setObjectName("playerChooser");
    players->setFixedWidth(104);
    players->setFocusPolicy(Qt::TabFocus);
    players->setPlaceholderText(tr("No player"));
    players->setToolTip(tr("The player whose client the viewport and the state show"));
    toolBar().addWidget(players);
    const auto list = [this, players] {
        const Session* session = context().session();
        const int count = session != nullptr ? static_cast<int>(session->recording().sources.size()) : 0;
        for (int source = players->count(); source < count; ++source) {
            players->addItem(themeIcon("player", playerColor(source)), fromUtf8(session->playerName(source)));
        }
        players->setCurrentIndex(context().player());
        players->setEnabled(count > 0);
    };
    connect(&context(), &EditorContext::sessionChanged, players, [players, list](SessionChange change) {
        if (change != SessionChange::Grew) {
            players->clear();
        }
        list();
    });
    connect(&context(), &EditorContext::playerChanged, players, list);
    connect(players, &QComboBox::activated, &context(), &EditorContext::setPlayer);
    list();
}

void DebugWorkspace::addRunning(QMenu& menu) {
    Playhead* playhead = &context().playhead();
    const QList<QAction*> actions{
        makeAction(this, "restart", "refresh", tr("Play from the &Start"), Qt::CTRL | Qt::Key_R,
                   [playhead] {
                       playhead->seek(-neverMs);
                       playhead->setPlaying(true);
                   }),
        makeAction(this, "backToBreakpoint", "breakpoint_back", tr("Run &Back to a Breakpoint"), Qt::SHIFT | Qt::Key_F5,
                   [playhead] { playhead->runToBreakpoint(Direction::Back); }),
        makeAction(this, "runToBreakpoint", "breakpoint", tr("&Run to a Breakpoint"), Qt::Key_F5,
                   [playhead] { playhead->runToBreakpoint(Direction::Forward); }),
        makeAction(this, "nextFinding", "warning", tr("&Next Finding"), Qt::Key_F8,
                   [this] { goToFinding(Direction::Forward); }),
        makeAction(this, "previousFinding", {}, tr("&Previous Finding"), Qt::SHIFT | Qt::Key_F8,
                   [this] { goToFinding(Direction::Back); }),
        makeAction(this, "nextPlayer", "party", tr("&Watch the Next Player"), Qt::Key_P, [this] {
            context().setPlayer((context().player() + 1) %
                                std::max<std::size_t>(1, context().session()->recording().sources.size()));
        })};
    menu.addActions(actions);
    menu.addAction(makeAction(this, "clearBreakpoints", {}, tr("&Clear All Breakpoints"), {},
                              [playhead] { playhead->setBreakpoints({}); }));
    toolBar().addActions(actions.mid(0, 4));
    for (QAction* action : actions) {
        action->setEnabled(false);
        connect(&context(), &EditorContext::sessionChanged, action,
                [this, action] { action->setEnabled(context().session() != nullptr); });
    }
    connect(playhead, &Playhead::stoppedAtBreakpoint, this,
            [this](const QString& name) { emit context().noticed(tr("Stopped at the breakpoint on %1").arg(name)); });
}

void DebugWorkspace::goToFinding(Direction direction) {
    const std::vector<Finding>& findings = context().session()->report().findings;
    if (findings.empty()) {
        emit context().noticed(tr("This session has no finding"));
        return;
    }
    const auto atMs = [](const Finding& finding) { return finding.atMs.value_or(0); };
    const std::size_t later =
        std::ranges::lower_bound(findings, context().playhead().timeMs(), {}, atMs) - findings.begin();
    const std::optional<std::size_t> current = context().findingIndex();
    const std::size_t next = direction == Direction::Forward ? (current ? *current + 1 : later)
                                                             : current.value_or(later) + findings.size() - 1;
    context().selectFinding(next % findings.size());
}

void DebugWorkspace::addComparing(QMenu& menu) {
    QAction* pin = makeAction(this, "pinRun", "compare", tr("P&in This Run to Compare"), Qt::CTRL | Qt::Key_P, [this] {
        context().compareWith(context().comparison() == nullptr ? context().shareSession() : nullptr);
        if (context().comparison() != nullptr) {
            window().showPanel("compare");
        }
    });
    pin->setIconText(tr("Pin"));
    pin->setCheckable(true);
    QAction* withTrace =
        makeAction(this, "compareWithTrace", {}, tr("Compare with a &Trace…"), {}, [this] { traces_->askToCompare(); });
    const auto update = [this, pin, withTrace] {
        pin->setChecked(context().comparison() != nullptr);
        pin->setEnabled(pin->isChecked() || context().session() != nullptr);
        withTrace->setEnabled(context().session() != nullptr);
    };
    connect(&context(), &EditorContext::comparisonChanged, this, update);
    connect(&context(), &EditorContext::sessionChanged, this, update);
    update();
    menu.addSeparator();
    menu.addActions({pin, withTrace});
    toolBar().addSeparator();
    toolBar().addAction(pin);
}

} // namespace waygate
