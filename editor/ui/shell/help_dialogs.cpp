#include "editor/ui/shell/help_dialogs.h"

#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/widgets.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QTreeWidget>

namespace waygate {
namespace {

struct Help {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

void addSection(QTreeWidget& tree, const QString& title, const QList<QStringList>& rows) {
    if (rows.isEmpty()) {
        return;
    }
    auto* section = new QTreeWidgetItem(&tree, {title});
    section->setForeground(0, colors::accent);
    for (const QStringList& row : rows) {
        (new QTreeWidgetItem(section, row))->setForeground(1, colors::muted);
    }
}

QList<QStringList> shortcutsIn(const QMenu& menu) {
    QList<QStringList> rows;
    for (const QAction* action : menu.actions()) {
        if (const QMenu* submenu = QMenu::menuInAction(action)) {
            rows << shortcutsIn(*submenu);
        } else if (!action->shortcut().isEmpty()) {
            rows << QStringList{action->iconText(), action->shortcut().toString(QKeySequence::NativeText)};
        }
    }
    return rows;
}

} // namespace

void showControls(QMainWindow& window) {
    auto* tree = new QTreeWidget;
    styleItemView(tree);
    tree->setColumnCount(2);
    tree->setHeaderHidden(true);
    addSection(*tree, Help::tr("Viewport"),
               {{Help::tr("Look around"), Help::tr("Right drag")},
                {Help::tr("Fly"), Help::tr("Right button with W A S D Q E; Shift is faster")},
                {Help::tr("Set the flying speed"), Help::tr("Right button with the wheel")},
                {Help::tr("Orbit"), Help::tr("Alt with a left drag")},
                {Help::tr("Pan"), Help::tr("Middle drag")},
                {Help::tr("Zoom"), Help::tr("Wheel, or Alt with a right drag")}});
    addSection(*tree, Help::tr("Author"),
               {{Help::tr("Select"), Help::tr("Click, or drag a band; Ctrl adds")},
                {Help::tr("Select what lies behind"), Help::tr("Click again")},
                {Help::tr("Slide over the ground"), Help::tr("Drag a node, target or LookAt")},
                {Help::tr("Place in the middle of the view"), Help::tr("1 to 6, then Enter")},
                {Help::tr("Drag a copy"), Help::tr("Alt with a drag of the gizmo")},
                {Help::tr("Resize both sides"), Help::tr("Shift during the drag")},
                {Help::tr("Cancel a drag"), Help::tr("Esc")}});
    addSection(*tree, Help::tr("Timeline"),
               {{Help::tr("Scrub"), Help::tr("Left drag")},
                {Help::tr("Zoom"), Help::tr("Wheel")},
                {Help::tr("Zoom to an item"), Help::tr("Double click")},
                {Help::tr("Pan"), Help::tr("Right or middle drag")}});
    for (const QAction* title : window.menuBar()->actions()) {
        if (title->isVisible()) {
            addSection(*tree, title->iconText(), shortcutsIn(*QMenu::menuInAction(title)));
        }
    }
    tree->expandAll();
    tree->resizeColumnToContents(0);

    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Help::tr("Mouse and Keys"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::close);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(tree);
    column->addWidget(buttons);
    dialog->resize(600, 600);
    dialog->show();
}

void showAbout(QMainWindow& window) {
    QMessageBox::about(
        &window, Help::tr("About Waygate"),
        Help::tr("Waygate %1, on Qt %2\n\nThe editor, debugger and log desk for a game's teleport system.")
            .arg(WAYGATE_VERSION, qVersion()));
}

} // namespace waygate
