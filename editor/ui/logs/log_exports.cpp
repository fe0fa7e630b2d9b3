#include "editor/ui/logs/log_exports.h"

#include "editor/base/output_file.h"
#include "editor/base/translation.h"
#include "editor/document/edits.h"
#include "editor/logs/set/log_lines.h"
#include "editor/report/csv_report.h"
#include "editor/report/html_report.h"
#include "editor/session/reproduce/reproduce.h"
#include "editor/ui/shell/session_export.h"
#include "editor/ui/theme/widgets.h"

#include <QAction>
#include <QFileInfo>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>

namespace waygate {

LogExports::LogExports(LogDesk& desk, QWidget& window)
    : QObject(&window), context_(desk.context()), window_(window),
      episodePage_(makeAction(this, "exportEpisode", "export", tr("Export This Episode as HTML…"), Qt::CTRL | Qt::Key_E,
                              [this] { exportPage(true); })),
      wholePage_(makeAction(this, "exportReport", {}, tr("Export the Whole Report as HTML…"), {},
                            [this] { exportPage(false); })),
      table_(makeAction(this, "exportEpisodes", "table", tr("Export the Episodes as CSV…"), {},
                        [this] { exportTable(); })),
      addNote_(makeAction(this, "noteForPage", "edit", tr("Add a Note to the Page…"), {}, [this] { askForNote(); })),
      redact_(makeAction(this, "redactExports", {}, tr("Export Only What Is Known to Be Safe"))),
      reproduce_(makeAction(this, "reproduceEpisode", "scenario", tr("&Reproduce"), Qt::CTRL | Qt::Key_R,
                            [this] { reproduceEpisode(); })) {
    redact_->setCheckable(true);
    redact_->setChecked(true);
    connect(redact_, &QAction::toggled, this,
            [this](bool checked) { context_.setExportPrivacy(checked ? Privacy::Redacted : Privacy::Raw); });
    connect(&desk, &LogDesk::logsChanged, this,
            [this](SessionChange change) { note_ = change == SessionChange::Replaced ? QString() : note_; });
    reproduce_->setToolTip(tr("Turn this episode into a scenario with the same waits and losses"));
    connect(&context_, &EditorContext::sessionChanged, this, &LogExports::enableActions);
    connect(&context_, &EditorContext::selectionChanged, this, &LogExports::enableActions);
    enableActions();
}

void LogExports::exportPage(bool onlyEpisode) {
    HtmlReportOptions options{.translator = qtTranslator(), .note = note_.toStdString()};
    if (onlyEpisode) {
        options.episodes = {*context_.episodeIndex()};
    }
    exportSession(context_, askForFile("html", tr("Web page (*.html)")), htmlReportOutput,
                  [options](const Session& session) { return htmlReport(session, options); });
}

void LogExports::exportTable() {
    exportSession(context_, askForFile("csv", tr("Table (*.csv)")), episodesCsvOutput,
                  [](const Session& session) { return episodesCsv(session, qtTranslator()); });
}

QString LogExports::askForFile(const QString& suffix, const QString& filter) const {
    return askForFileToWrite(window_, tr("Export"),
                             QFileInfo(fromUtf8(context_.session()->title())).baseName() + "." + suffix, filter);
}

void LogExports::askForNote() {
    bool accepted = false;
    const QString note = QInputDialog::getMultiLineText(
        &window_, tr("Note"), tr("What you did and saw. It goes at the top of the page, exactly as you write it."),
        note_, &accepted);
    note_ = accepted ? note : note_;
}

void LogExports::reproduceEpisode() {
    if (context_.document() == nullptr) {
        emit context_.failed(tr("Open the game's project first: a scenario runs on its levels. The logs stay open."));
        return;
    }
    const Session& session = *context_.session();
    const Result<Reproduction> made =
        reproduce(session.recording(), session.report(), *context_.episodeIndex(), *context_.project());
    if (!made) {
        emit context_.failed(toQString(made.error()));
        return;
    }
    QStringList lines{made->assumptions.empty()
                          ? tr("The log told everything that the scenario needs.")
                          : tr("The scenario has the same waits and losses, but had to assume this:")};
    for (const Message& assumption : made->assumptions) {
        lines << "• " + toQString(assumption);
    }
    QMessageBox box(QMessageBox::NoIcon, tr("Reproduce"), lines.join("\n\n"), QMessageBox::Cancel, &window_);
    box.setTextFormat(Qt::PlainText);
    QPushButton* run = box.addButton(tr("Run"), QMessageBox::AcceptRole);
    QPushButton* keep = box.addButton(tr("Add to the Project and Run"), QMessageBox::AcceptRole);
    box.setDefaultButton(run);
    box.exec();
    Scenario scenario = made->scenario;
    if (box.clickedButton() == keep) {
        const Result<std::string> id = addScenario(*context_.document(), scenario);
        if (!id) {
            emit context_.failed(toQString(id.error()));
            return;
        }
        scenario.id = *id;
    }
    if (box.clickedButton() == keep || box.clickedButton() == run) {
        context_.debugScenario(scenario);
    }
}

void LogExports::enableActions() {
    wholePage_->setEnabled(context_.session() != nullptr);
    table_->setEnabled(context_.session() != nullptr);
    episodePage_->setEnabled(context_.episode() != nullptr);
    reproduce_->setEnabled(context_.episode() != nullptr);
}

} // namespace waygate
