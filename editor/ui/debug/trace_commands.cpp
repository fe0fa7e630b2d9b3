#include "editor/ui/debug/trace_commands.h"

#include "editor/base/output_file.h"
#include "editor/base/translation.h"
#include "editor/report/chrome_trace.h"
#include "editor/ui/shell/file_opener.h"
#include "editor/ui/shell/main_window.h"
#include "editor/ui/theme/widgets.h"
#include "runtime/yaml/project_loader.h"

#include <QFileDialog>

namespace waygate {

TraceCommands::TraceCommands(Workspace& workspace)
    : QObject(&workspace), workspace_(workspace), context_(workspace.context()), loading_(context_.jobs()) {
    MainWindow& window = workspace.window();
    window.opener().addKind(
        [](const QString& path) { return path.endsWith(fromUtf8(traceExtension)) || isTraceFile(toPath(path)); },
        [this](const QStringList& paths) { open(paths.back()); });
    window.opener().addKind(
        [](const QString& path) {
            return path.endsWith(".yaml") &&
                   (QFileInfo(path).dir().dirName() == "scenarios" || loadScenario(toPath(path)));
        },
        [this](const QStringList& paths) { openScenario(paths.back()); });
    window.addMenuActions(MenuPlace::FileOpen,
                          {makeAction(this, "openTrace", "timeline", tr("Open &Trace…"), {}, [this] {
                              if (const QString file = askForTrace(tr("Open a Trace")); !file.isEmpty()) {
                                  workspace_.window().opener().open({file});
                              }
                          })});
    const QList<QAction*> saving{
        makeAction(this, "saveTrace", "save", tr("Save Session as Tr&ace…"), {}, [this] { askToSave(Form::Trace); }),
        makeAction(this, "exportChromeTrace", "export", tr("Export Session for &Perfetto…"), {},
                   [this] { askToSave(Form::ChromeTrace); })};
    window.addMenuActions(MenuPlace::FileExchange, saving);
    for (QAction* action : saving) {
        action->setEnabled(false);
        connect(&context_, &EditorContext::sessionChanged, action,
                [this, action] { action->setEnabled(context_.session() != nullptr); });
    }
}

QString TraceCommands::askForTrace(const QString& title) const {
    return QFileDialog::getOpenFileName(&workspace_.window(), title, {},
                                        tr("Waygate traces (*.wgtrace);;All files (*)"));
}

void TraceCommands::load(const QString& file, const std::function<void(std::shared_ptr<const EditorSession>)>& loaded) {
    using Read = Result<std::shared_ptr<const EditorSession>>;
    loading_.start(
        tr("Opening %1").arg(QFileInfo(file).fileName()),
        [file](const JobControl& /*control*/) {
            Result<Trace> trace = loadTrace(toPath(file));
            return trace ? Read(std::make_shared<const EditorSession>(QFileInfo(file).fileName(), std::move(*trace)))
                         : Read(trace.error());
        },
        [this, loaded](const Read& read) {
            if (read) {
                loaded(*read);
            } else {
                emit context_.failed(toQString(read.error()));
            }
        });
}

void TraceCommands::open(const QString& file) {
    load(file, [this](std::shared_ptr<const EditorSession> session) {
        emit context_.workspaceRequested(workspace_.id());
        context_.setSession(std::move(session));
    });
}

void TraceCommands::openScenario(const QString& file) {
    if (const Result<Loaded<Scenario>> loaded = loadScenario(toPath(file))) {
        context_.debugScenario(loaded->value);
    } else {
        emit context_.failed(toQString(loaded.error()));
    }
}

void TraceCommands::askToCompare() {
    if (const QString file = askForTrace(tr("Compare with a Trace")); !file.isEmpty()) {
        load(file, [this](std::shared_ptr<const EditorSession> session) {
            context_.compareWith(std::move(session));
            workspace_.window().showPanel("compare");
        });
    }
}

void TraceCommands::askToSave(Form form) {
    const bool chrome = form == Form::ChromeTrace;
    QFileDialog dialog(&workspace_.window(), chrome ? tr("Export for Perfetto") : tr("Save as a Trace"), {},
                       chrome ? tr("Chrome trace JSON (*.json)") : tr("Waygate traces (*.wgtrace)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(chrome ? "json" : fromUtf8(traceExtension));
    dialog.selectFile(QFileInfo(context_.session()->title()).baseName() + '.' + dialog.defaultSuffix());
    if (dialog.exec() == QDialog::Accepted && context_.session() != nullptr) {
        save(dialog.selectedFiles().front(), form);
    }
}

void TraceCommands::save(const QString& file, Form form) {
    // One file must not cancel another that is still being written.
    auto* job = new BackgroundJob(context_.jobs());
    job->setParent(this);
    // Copies, because a live session goes on growing on this thread.
    Trace trace = context_.session()->toTrace();
    job->start(
        tr("Writing %1").arg(QFileInfo(file).fileName()),
        [file, form, trace = std::move(trace), report = context_.session()->report()](const JobControl& /*control*/) {
            return writeOutputFile(toPath(file), form == Form::Trace
                                                     ? traceText(trace)
                                                     : chromeTrace(trace.recording, report, qtTranslator()));
        },
        [this, file, job](const Status& written) {
            job->deleteLater();
            if (written) {
                emit context_.noticed(tr("Wrote %1").arg(QDir::toNativeSeparators(file)));
            } else {
                emit context_.failed(toQString(written.error()));
            }
        });
}

} // namespace waygate
