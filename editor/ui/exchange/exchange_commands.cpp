#include "editor/ui/exchange/exchange_commands.h"

#include "editor/base/translation.h"
#include "editor/exchange/t3d.h"
#include "editor/ui/exchange/import_preview.h"
#include "editor/ui/shell/file_opener.h"
#include "editor/ui/theme/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QSettings>

namespace waygate {
namespace {

constexpr const char* folderSetting = "exchange/folder";

/// A .json may also be a trace, but a table is an array.
bool isImportable(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    QFile file(path);
    return suffix == "t3d" || suffix == "csv" ||
           (suffix == "json" && file.open(QIODevice::ReadOnly) && file.read(4).contains('['));
}

} // namespace

ExchangeCommands::ExchangeCommands(MainWindow& window) : QObject(&window), window_(window), context_(window.context()) {
    const QList<QAction*> actions{
        makeAction(this, "importFiles", "import", tr("&Import Tables or Actors…"), Qt::CTRL | Qt::SHIFT | Qt::Key_I,
                   [this] { askToImport(); }),
        makeAction(this, "pasteFromUnreal", "paste", tr("Paste Actors from &Unreal…"), Qt::CTRL | Qt::SHIFT | Qt::Key_V,
                   [this] { pasteActors(); }),
        makeAction(this, "exportCsv", "export", tr("Export Tables as CS&V…"), {},
                   [this] { askToExport(TableFormat::Csv); }),
        makeAction(this, "exportJson", {}, tr("Export Tables as &JSON…"), {},
                   [this] { askToExport(TableFormat::Json); }),
    };
    window.addMenuActions(MenuPlace::FileExchange, actions);
    const auto offer = [this, actions] {
        for (QAction* action : actions) {
            action->setEnabled(context_.document() != nullptr);
        }
    };
    connect(&context_, &EditorContext::documentChanged, this, offer);
    offer();
    window.opener().addKind(isImportable, [this](const QStringList& paths) { importFiles(paths); });
}

void ExchangeCommands::importFiles(const QStringList& paths) {
    std::vector<std::filesystem::path> files;
    std::ranges::transform(paths, std::back_inserter(files), toPath);
    if (Result<std::vector<ImportSource>> sources = readImportFiles(files)) {
        preview(*std::move(sources));
    } else {
        emit context_.failed(toQString(sources.error()));
    }
}

void ExchangeCommands::exportTo(const QString& folder, TableFormat format) {
    // The game must never get tables from which a level is missing.
    if (const std::vector<BrokenFile>& broken = context_.document()->brokenFiles(); !broken.empty()) {
        emit context_.failed(tr("Nothing was exported, because a file of the project is broken. %1")
                                 .arg(toQString(broken.front().error)));
    } else if (const Result<std::size_t> count = exportTables(*context_.project(), format, toPath(folder))) {
        emit context_.noticed(tr("Wrote %1 tables to %2").arg(*count).arg(QDir::toNativeSeparators(folder)));
    } else {
        emit context_.failed(toQString(count.error()));
    }
}

void ExchangeCommands::askToImport() {
    const QStringList paths = QFileDialog::getOpenFileNames(
        &window_, tr("Import Tables or Actors"), QSettings().value(folderSetting).toString(),
        tr("Tables and actors (*.csv *.json *.t3d *.txt *.tsv);;All files (*)"));
    if (!paths.isEmpty()) {
        QSettings().setValue(folderSetting, QFileInfo(paths.front()).path());
        importFiles(paths);
    }
}

void ExchangeCommands::askToExport(TableFormat format) {
    const QString folder = QFileDialog::getExistingDirectory(&window_, tr("Export Tables to a Folder"),
                                                             QSettings().value(folderSetting).toString());
    if (!folder.isEmpty() && context_.document() != nullptr) {
        QSettings().setValue(folderSetting, folder);
        exportTo(folder, format);
    }
}

void ExchangeCommands::pasteActors() {
    std::string text = QApplication::clipboard()->text().toStdString();
    if (isT3d(text)) {
        preview({{tr("Clipboard").toStdString(), std::move(text)}});
    } else {
        emit context_.failed(
            tr("The clipboard holds no actors. Select them in Unreal's viewport or outliner, and press Ctrl+C there."));
    }
}

void ExchangeCommands::preview(std::vector<ImportSource> sources) {
    if (context_.document() == nullptr) {
        emit context_.failed(tr("Open the project to import into first."));
        return;
    }
    auto* dialog = new ImportPreview(context_, std::move(sources), &window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setModal(true);
    dialog->show();
}

} // namespace waygate
