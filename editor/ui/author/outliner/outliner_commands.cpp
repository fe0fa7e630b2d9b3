#include "editor/ui/author/outliner/outliner_commands.h"

#include "editor/document/placing/folders.h"
#include "editor/ui/theme/widgets.h"

#include <QAction>
#include <QInputDialog>

namespace waygate {

OutlinerCommands::OutlinerCommands(Authoring& authoring, QWidget& window)
    : QObject(&authoring), authoring_(authoring), window_(window) {
    actions_ = {
        makeAction(this, "hide", "eye", tr("&Hide or Show"), Qt::Key_H, [this] { toggle(Mark::Hidden); }),
        makeAction(this, "lock", "lock", tr("&Lock or Unlock"), Qt::Key_L, [this] { toggle(Mark::Locked); }),
        makeAction(this, "moveToFolder", "folder", tr("Move to a &Folder…"), {}, [this] { askForFolder(); }),
        makeAction(this, "showAll", {}, tr("Show All Hidden O&bjects"), Qt::CTRL | Qt::Key_H,
                   [this] { authoring_.marks().clear(Mark::Hidden); }),
        makeAction(this, "unlockAll", {}, tr("Unloc&k All"), {}, [this] { authoring_.marks().clear(Mark::Locked); })};
    connect(&authoring, &Authoring::viewChanged, this, &OutlinerCommands::enable);
    enable();
}

void OutlinerCommands::enable() {
    const bool any = std::ranges::any_of(authoring_.selection().pieces(),
                                         [](const Piece& piece) { return piece.key.kind != ObjectKind::Level; });
    const std::array applies{any, any, any, !authoring_.marks().marked(Mark::Hidden).empty(),
                             !authoring_.marks().marked(Mark::Locked).empty()};
    for (qsizetype index = 0; index < actions_.size(); ++index) {
        actions_[index]->setEnabled(authoring_.isEditing() && applies[index]);
    }
}

void OutlinerCommands::toggle(Mark mark) {
    authoring_.marks().toggle(mark, authoring_.selection().keys());
}

void OutlinerCommands::askForFolder() {
    std::set<std::string> known{""};
    for (const ObjectKind kind : listedKinds) {
        visitList(*authoring_.level(), kind, [&](const auto& list) {
            for (const auto& object : list) {
                known.emplace(folderOf(object));
            }
        });
    }
    QStringList folders;
    std::ranges::transform(known, std::back_inserter(folders), fromUtf8);
    bool accepted = false;
    const std::string folder =
        QInputDialog::getItem(&window_, tr("Move to a Folder"), tr("Folder, such as Harbour/Docks; empty for none:"),
                              folders, 0, true, &accepted)
            .trimmed()
            .toStdString();
    if (accepted && authoring_.document() != nullptr) {
        authoring_.accept(putInFolder(*authoring_.document(), authoring_.selection().keys(), folder));
    }
}

} // namespace waygate
