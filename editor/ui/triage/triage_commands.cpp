#include "editor/ui/triage/triage_commands.h"

#include "editor/base/translation.h"
#include "editor/report/html_report.h"
#include "editor/triage/report/triage_page.h"
#include "editor/triage/store/play_test_file.h"
#include "editor/ui/shell/file_opener.h"
#include "editor/ui/shell/main_window.h"
#include "editor/ui/shell/session_export.h"
#include "editor/ui/theme/widgets.h"
#include "editor/ui/triage/triage_panel.h"

#include <QFileDialog>
#include <QMenu>
#include <QToolBar>

namespace waygate {

TriageCommands::TriageCommands(MainWindow& window)
    : TriageCommands(window, *qobject_cast<LogsWorkspace*>(window.workspace("logs"))) {}

TriageCommands::TriageCommands(MainWindow& window, LogsWorkspace& logs)
    : QObject(&logs), window_(window), desk_(logs, this), layer_(desk_, logs) {
    const QList<QAction*> opening{
        makeAction(this, "triageFolder", "party", tr("Triage a Folder…"), {}, [this] { open(askForFolder()); }),
        makeAction(this, "triageFiles", {}, tr("Triage Archives or Saved Files…"), {},
                   [this] { open(askForFiles()); })};
    QAction* stopComparing = makeAction(this, "stopComparingTriage", {}, tr("Stop Comparing Play-Tests"), {},
                                        [this] { desk_.compareWith({}); });
    const QList<QAction*> whileOpen{
        makeAction(this, "compareTriageFolder", "compare", tr("Compare with an Older Folder…"), {},
                   [this] { compareWith(askForFolder()); }),
        makeAction(this, "compareTriageFiles", {}, tr("Compare with Older Archives or Saved Files…"), {},
                   [this] { compareWith(askForFiles()); }),
        stopComparing,
        makeAction(this, "saveTriage", "save", tr("Save the Play-Test to SQLite…"), {}, [this] { save(); }),
        makeAction(this, "exportTriage", "export", tr("Export the Play-Test as HTML…"), {}, [this] { exportPage(); }),
        makeAction(this, "closeTriage", "close", tr("Close the Play-Test"), {}, [this] { desk_.close(); })};
    const auto enable = [this, whileOpen, stopComparing] {
        for (QAction* action : whileOpen) {
            action->setEnabled(desk_.triage() != nullptr);
        }
        stopComparing->setEnabled(desk_.olderPlayTest() != nullptr);
    };
    enable();
    connect(&desk_, &TriageDesk::changed, this, enable);

    logs.addPanel({"logTriage", tr("Triage"), new TriagePanel(desk_, opening + whileOpen), Place::Left});
    logs.menu().addSeparator();
    logs.menu().addActions(opening + whileOpen);
    opening.front()->setIconText(tr("Triage"));
    logs.toolBar().addAction(opening.front());
    logs.addLayer(&layer_);
    window.workspace("author")->addLayer(&layer_);
    window.opener().addKind([](const QString& path) { return isDatabaseFile(toPath(path)); },
                            [this](const QStringList& paths) { open(paths); });
}

QStringList TriageCommands::askForFolder() {
    const QString folder = QFileDialog::getExistingDirectory(&window_, tr("A Play-Test's Folder"));
    return folder.isEmpty() ? QStringList() : QStringList{folder};
}

QStringList TriageCommands::askForFiles() {
    return QFileDialog::getOpenFileNames(
        &window_, tr("A Play-Test's Files"), {},
        tr("Saved play-tests, archives and logs (*.db *.sqlite *.zip *.gz *.tgz *.7z *.log);;All files (*)"));
}

void TriageCommands::open(const QStringList& paths) {
    if (!paths.isEmpty()) {
        desk_.open(paths);
        window_.showPanel("logTriage");
    }
}

void TriageCommands::compareWith(const QStringList& paths) {
    if (!paths.isEmpty()) {
        desk_.compareWith(paths);
    }
}

void TriageCommands::save() {
    // Saving adds to a file, so there is no question about replacing it.
    const QString file =
        QFileDialog::getSaveFileName(&window_, tr("Save, or Add to a Saved Play-Test"), "play_test.db",
                                     tr("SQLite file (*.db *.sqlite)"), nullptr, QFileDialog::DontConfirmOverwrite);
    write(file, [file, playTest = desk_.playTest(), guard = guardForChosenFile(desk_.context())] {
        const Status allowed = guard.checkPlace(toPath(file));
        return allowed ? savePlayTest(*playTest, toPath(file)) : allowed;
    });
}

void TriageCommands::exportPage() {
    const QString file = askForFileToWrite(window_, tr("Export"), "play_test.html", tr("Web page (*.html)"));
    write(file,
          [file, present = desk_.playTest(), older = desk_.olderPlayTest(), guard = guardForChosenFile(desk_.context()),
           page = triagePage(*desk_.triage(), desk_.project(), qtTranslator())]() mutable {
              protectInputs(*present, guard);
              protectInputs(older ? *older : *present, guard);
              return guard.write(toPath(file), htmlReportOutput, page);
          });
}

void TriageCommands::write(const QString& file, const std::function<Status()>& work) {
    if (file.isEmpty()) {
        return;
    }
    // One file must not cancel another that is still being written.
    auto* job = new BackgroundJob(desk_.context().jobs());
    job->setParent(this);
    job->start(
        tr("Writing %1").arg(QFileInfo(file).fileName()), [work](const JobControl& /*control*/) { return work(); },
        [this, file, job](const Status& written) {
            job->deleteLater();
            if (written) {
                emit desk_.context().noticed(tr("Wrote %1").arg(QDir::toNativeSeparators(file)));
            } else {
                emit desk_.context().failed(toQString(written.error()));
            }
        });
}

} // namespace waygate
