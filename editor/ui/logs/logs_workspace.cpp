#include "editor/ui/logs/logs_workspace.h"

#include "editor/ui/classifier/candidates_panel.h"
#include "editor/ui/classifier/questions_panel.h"
#include "editor/ui/classifier/rules_panel.h"
#include "editor/ui/episodes/verdict_panel.h"
#include "editor/ui/logs/clients_panel.h"
#include "editor/ui/logs/episodes_panel.h"
#include "editor/ui/logs/lines_panel.h"
#include "editor/ui/shell/file_opener.h"
#include "editor/ui/shell/main_window.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/widgets.h"

#include <QDockWidget>
#include <QFileDialog>
#include <QMenu>
#include <QToolButton>

namespace waygate {

LogsWorkspace::LogsWorkspace(MainWindow& window)
    : Workspace(window, "logs", tr("Logs"), "logs"), desk_(window.context()), exports_(desk_, window),
      viewport_(makeAction(this, "logViewport", "camera", tr("&Viewport"))) {
    QAction* openFiles = makeAction(this, "openLogs", "open", tr("Open Logs…"), Qt::CTRL | Qt::Key_L,
                                    [this] { this->window().opener().open(askForFiles()); });
    QAction* openFolder =
        makeAction(this, "openLogFolder", "folder", tr("Open a Log Folder…"), {}, [this] { askForFolder(); });
    QAction* addLogs = makeAction(this, "addLogs", "add", tr("Add Logs…"), {}, [this] { desk_.add(askForFiles()); });
    QAction* follow = makeAction(this, "followLogs", "live", tr("&Follow"), Qt::CTRL | Qt::Key_T);
    follow->setToolTip(tr("Follow the logs as the game writes them"));
    follow->setCheckable(true);
    connect(follow, &QAction::toggled, &desk_, &LogDesk::setFollowing);

    auto* lines = new LinesPanel(desk_, follow);
    addPanel({"logEpisodes", tr("Episodes"), new EpisodesPanel(context(), openFiles, openFolder), Place::Left});
    addPanel({"logClients", tr("Clients"), new ClientsPanel(desk_, addLogs), Place::Left});
    auto* suggester = new Suggester(desk_, &desk_);
    addPanel({"logQuestions", tr("Questions"), new QuestionsPanel(*suggester), Place::Left});
    addPanel({"logCandidates", tr("Candidates"), new CandidatesPanel(*suggester), Place::Left});
    addPanel({"logRules", tr("Rules"), new RulesPanel(desk_, window.projectCommands()), Place::Left});
    auto* verdict = new VerdictPanel(context(), "logVerdictText");
    connect(verdict, &VerdictPanel::rulesWanted, this, [this] { this->window().showPanel("logQuestions"); });
    addPanel({"logVerdict", tr("Verdict"), verdict, Place::Right});
    addPanel({"logLines", tr("Log"), lines, Place::BottomRight});
    arrangement() = {.leftWidth = 0.55,
                     .rightWidth = 0.28,
                     .bottomHeight = 0.45,
                     .timelineHint = tr("Open a log to see its teleports and map travels here.")};
    setShowsSession(true);
    setShowsViewport(false);

    window.addMenuActions(MenuPlace::FileOpen, {openFiles, openFolder});
    addActions(MenuPlace::FileOpen,
               {addLogs, makeAction(this, "closeLogs", "close", tr("Close Logs"), {}, [this] { desk_.close(); })});
    addActions(MenuPlace::FileExchange, exports_.exportActions());
    addActions(MenuPlace::Edit,
               {makeAction(this, "findInLog", "search", tr("Find in the Log"), QKeySequence::Find, [this, lines] {
                   this->window().showPanel("logLines");
                   lines->startSearch();
               })});
    menu_ = addMenu(tr("&Logs"));
    menu_->addActions({follow, viewport_, exports_.reproduceAction()});
    addTools({openFiles}, follow);

    window.opener().setFallback([this](const QStringList& paths) {
        desk_.open(paths);
        this->window().showWorkspace(id());
    });
    connect(this, &Workspace::activated, &desk_, &LogDesk::showSession);
    connect(&desk_, &LogDesk::panelRequested, &window, &MainWindow::showPanel);
    connect(&desk_, &LogDesk::lineRequested, this, [this] { this->window().showPanel("logLines"); });
    connect(viewport_, &QAction::toggled, this, &LogsWorkspace::makeRoomForViewport);
    connect(&context(), &EditorContext::documentChanged, this, &LogsWorkspace::showViewportIfUseful);
    connect(&desk_, &LogDesk::logsChanged, this, [this](SessionChange change) {
        if (change == SessionChange::Replaced) {
            setShowsSession(true);
            showViewportIfUseful();
        }
    });
    connect(&context(), &EditorContext::selectionChanged, this, [this] { setShowsSession(true); });
    connect(&context().playhead(), &Playhead::moved, this, [this] { setShowsSession(true); });
}

void LogsWorkspace::showLevel(const std::string& levelId) {
    context().playhead().setPlaying(false);
    setShowsSession(false);
    viewport_->setChecked(true);
    context().setLevel(levelId);
}

QStringList LogsWorkspace::askForFiles() {
    return QFileDialog::getOpenFileNames(&window(), tr("Open Logs"), {},
                                         tr("Logs and archives (*.log *.txt *.zip *.gz *.tgz *.7z);;All files (*)"));
}

void LogsWorkspace::askForFolder() {
    if (const QString folder = QFileDialog::getExistingDirectory(&window(), tr("Open a Log Folder"));
        !folder.isEmpty()) {
        window().opener().open({folder});
    }
}

void LogsWorkspace::addTools(const QList<QAction*>& opening, QAction* follow) {
    auto* exportButton = new QToolButton;
    exportButton->setObjectName("exportButton");
    exportButton->setText(tr("Export"));
    exportButton->setIcon(themeIcon("export"));
    exportButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    exportButton->setPopupMode(QToolButton::InstantPopup);
    exportButton->setMenu(new QMenu(exportButton));
    exportButton->menu()->addActions(exports_.exportActions());
    viewport_->setCheckable(true);
    viewport_->setToolTip(tr("Show the player in the project's level, where the log has positions"));

    toolBar().setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toolBar().addActions(opening);
    toolBar().addAction(follow);
    toolBar().addSeparator();
    toolBar().addWidget(exportButton);
    toolBar().addAction(exports_.reproduceAction());
    toolBar().addSeparator();
    toolBar().addAction(viewport_);
}

void LogsWorkspace::makeRoomForViewport(bool shown) {
    arrangement().leftWidth = shown ? 0.48 : 0.55;
    setShowsViewport(shown);
    if (isActive()) {
        const auto share = [this](double part) { return qRound(window().width() * part); };
        window().resizeDocks(
            {window().findChild<QDockWidget*>("logEpisodes"), window().findChild<QDockWidget*>("logVerdict")},
            {share(arrangement().leftWidth), share(shown ? arrangement().rightWidth : 1 - arrangement().leftWidth)},
            Qt::Horizontal);
    }
}

void LogsWorkspace::showViewportIfUseful() {
    const auto placesPlayer = [](const Event& event) {
        return event.kind == EventKind::PlayerMoved && event.vector(Field::Position);
    };
    viewport_->setChecked(context().project() != nullptr && desk_.ownsSession() &&
                          std::ranges::any_of(context().session()->recording().events, placesPlayer));
}

} // namespace waygate
