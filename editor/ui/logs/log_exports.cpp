#include "editor/ui/logs/log_exports.h"

#include "editor/base/output_file.h"
#include "editor/base/translation.h"
#include "editor/document/edits.h"
#include "editor/logs/set/log_lines.h"
#include "editor/report/csv_report.h"
#include "editor/report/html_report.h"
#include "editor/session/reproduce/reproduce.h"
#include "editor/ui/theme/widgets.h"

#include <QAction>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace waygate {

LogExports::LogExports(LogDesk& desk, QWidget& window)
    : QObject(&window), desk_(desk), context_(desk.context()), window_(window),
      episodePage_(makeAction(this, "exportEpisode", "export", tr("Export This Episode as HTML…"), Qt::CTRL | Qt::Key_E,
                              [this] { exportPage(true); })),
      wholePage_(makeAction(this, "exportReport", {}, tr("Export the Whole Report as HTML…"), {},
                            [this] { exportPage(false); })),
      table_(makeAction(this, "exportEpisodes", "table", tr("Export the Episodes as CSV…"), {},
                        [this] { exportTable(); })),
      redact_(makeAction(this, "redactExports", {}, tr("Hide Tokens, Addresses and User Folders"))),
      reproduce_(makeAction(this, "reproduceEpisode", "scenario", tr("&Reproduce"), Qt::CTRL | Qt::Key_R,
                            [this] { reproduceEpisode(); })),
      job_(context_.jobs()) {
    redact_->setCheckable(true);
    redact_->setChecked(true);
    reproduce_->setToolTip(tr("Turn this episode into a scenario with the same waits and losses"));
    connect(&context_, &EditorContext::sessionChanged, this, &LogExports::enableActions);
    connect(&context_, &EditorContext::selectionChanged, this, &LogExports::enableActions);
    enableActions();
}

void LogExports::exportPage(bool onlyEpisode) {
    HtmlReportOptions options{qtTranslator(), redact_->isChecked()};
    if (onlyEpisode) {
        options.episodes = {*context_.episodeIndex()};
    }
    if (desk_.ownsSession()) {
        options.readLine = evidenceReaderOf(*desk_.logs());
    }
    write("html", tr("Web page (*.html)"), [session = context_.shareSession(), options] {
        return htmlReport(session->recording(), session->report(), options);
    });
}

void LogExports::exportTable() {
    write("csv", tr("Table (*.csv)"), [session = context_.shareSession(), redact = redact_->isChecked()] {
        return episodesCsv(session->report(), {qtTranslator(), redact});
    });
}

void LogExports::write(const QString& suffix, const QString& filter, std::function<std::string()> content) {
    QFileDialog dialog(&window_, tr("Export"), QFileInfo(context_.session()->title()).baseName() + "." + suffix,
                       filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString file = dialog.selectedFiles().front();
    const auto work = [path = toPath(file), logs = desk_.logs(),
                       content = std::move(content)](const JobControl& /*job*/) {
        const Status safe = logs ? checkIsNoLog(*logs, path) : Done{};
        return safe ? writeOutputFile(path, content()) : safe;
    };
    job_.start(tr("Exporting"), work, [this, file](const Status& written) {
        if (written) {
            emit context_.noticed(tr("Exported %1").arg(QDir::toNativeSeparators(file)));
        } else {
            emit context_.failed(toQString(written.error()));
        }
    });
}

void LogExports::reproduceEpisode() {
    if (context_.document() == nullptr) {
        emit context_.failed(tr("Open the game's project first: a scenario runs on its levels. The logs stay open."));
        return;
    }
    const EditorSession& session = *context_.session();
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
