#include "editor/ui/shell/session_export.h"

#include "editor/base/translation.h"
#include "editor/document/document.h"
#include "editor/session/session_sources.h"
#include "editor/world/project_worlds.h"

#include <QDir>
#include <QFileDialog>

namespace waygate {

QString askForFileToWrite(QWidget& window, const QString& title, const QString& name, const QString& filter) {
    QFileDialog dialog(&window, title, {}, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(name).suffix());
    dialog.selectFile(name);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
}

OutputGuard guardForChosenFile(const EditorContext& context) {
    OutputGuard guard(true);
    if (const Document* document = context.document()) {
        guard.protect(document->project(), document->folder());
    }
    std::ranges::for_each(context.worlds().files(), [&](const std::filesystem::path& file) { guard.protect(file); });
    if (context.session() != nullptr) {
        protectInputs(*context.session(), guard);
    }
    return guard;
}

void exportSession(EditorContext& context, const QString& file, const OutputKind& kind,
                   std::function<std::string(const Session&)> content) {
    if (file.isEmpty() || context.session() == nullptr) {
        return;
    }
    // A live session goes on growing on this thread.
    const Session& shown = *context.session();
    const auto still = std::make_shared<const Session>(shown.title(), shown.logs() ? Trace() : shown.trace(), Report(),
                                                       shown.privacy(), shown.logs());
    // One file must not cancel another that is still being written.
    auto* job = new BackgroundJob(context.jobs());
    job->setParent(&context.playhead());
    job->start(
        EditorContext::tr("Writing %1").arg(QFileInfo(file).fileName()),
        [=, &kind, content = std::move(content), guard = guardForChosenFile(context),
         privacy = context.exportPrivacy()](const JobControl& /*control*/) {
            return guard.write(toPath(file), kind, content(*copyToExport(*still, privacy)));
        },
        [&context, file, job](const Status& written) {
            job->deleteLater();
            if (written) {
                emit context.noticed(EditorContext::tr("Wrote %1").arg(QDir::toNativeSeparators(file)));
            } else {
                emit context.failed(toQString(written.error()));
            }
        });
}

} // namespace waygate
