#include "tests/editor/ui/audit/window_audit.h"

#include <QAbstractButton>
#include <QMenu>
#include <QMenuBar>
#include <QToolButton>

namespace waygate::test {
namespace {

QList<QAction*> entriesShownBy(QWidget& menu) {
    if (!menu.isEnabled()) {
        return {};
    }
    if (auto* popup = qobject_cast<QMenu*>(&menu)) {
        emit popup->aboutToShow();
    }
    QList<QAction*> entries = menu.actions();
    entries.removeIf([](const QAction* entry) { return entry->isSeparator() || !entry->isVisible(); });
    return entries;
}

void collectEntries(QWidget& menu, QList<QAction*>& entries) {
    for (QAction* entry : entriesShownBy(menu)) {
        if (QMenu* submenu = QMenu::menuInAction(entry)) {
            collectEntries(*submenu, entries);
        } else {
            entries << entry;
        }
    }
}

void checkLetters(QWidget& menu, QStringList& faults) {
    QMap<QString, QString> owners;
    for (QAction* entry : entriesShownBy(menu)) {
        const QString letter = QKeySequence::mnemonic(entry->text()).toString();
        if (!letter.isEmpty() && owners.contains(letter)) {
            faults << owners[letter] + " shares its letter with " + entry->text();
        } else if (letter.isEmpty() && menu.inherits("QMenuBar")) {
            faults << entry->text() + " has no letter";
        }
        owners[letter] = entry->text();
        if (QMenu* submenu = QMenu::menuInAction(entry)) {
            checkLetters(*submenu, faults);
        }
    }
}

void checkShortcuts(const QList<QAction*>& entries, QStringList& faults) {
    QMap<QKeySequence, const QAction*> owners;
    for (const QAction* entry : entries) {
        for (const QKeySequence& keys : entry->shortcuts()) {
            if (const QAction* other = owners.value(keys); other != nullptr && other != entry) {
                faults << other->text() + " shares " + keys.toString() + " with " + entry->text();
            }
            owners[keys] = entry;
        }
    }
}

bool isReachable(const QWidget& control, const QList<QAction*>& entries) {
    if ((control.focusPolicy() & Qt::TabFocus) != 0 || control.focusProxy() != nullptr) {
        return true;
    }
    const auto* button = qobject_cast<const QToolButton*>(&control);
    QAction* action = button != nullptr ? button->defaultAction() : nullptr;
    if (const QMenu* menu = action != nullptr ? QMenu::menuInAction(action) : nullptr) {
        return menu->actions().isEmpty() ||
               std::ranges::any_of(menu->actions(), [&](QAction* entry) { return entries.contains(entry); });
    }
    return action != nullptr && (entries.contains(action) || !action->shortcut().isEmpty());
}

} // namespace

QList<QAction*> menuEntries(QMainWindow& window) {
    QList<QAction*> entries;
    collectEntries(*window.menuBar(), entries);
    return entries;
}

QStringList keyboardFaults(QMainWindow& window) {
    QStringList faults;
    checkLetters(*window.menuBar(), faults);
    const QList<QAction*> entries = menuEntries(window);
    checkShortcuts(entries, faults);
    for (const QWidget* control : window.findChildren<QWidget*>()) {
        const bool isQts = control->objectName().startsWith("qt_") || control->parent()->inherits("QLineEdit") ||
                           control->inherits("QHeaderView");
        const bool isInARow = control->parent()->objectName() == "qt_scrollarea_viewport";
        const bool isControl = std::ranges::any_of(
            std::array{"QAbstractButton", "QComboBox", "QAbstractSpinBox", "QLineEdit", "QAbstractItemView"},
            [&](const char* kind) { return control->inherits(kind); });
        if (isControl && !isQts && !isInARow && control->isVisible() && control->isEnabled() &&
            !isReachable(*control, entries)) {
            faults << QStringLiteral("only the mouse reaches %1 %2 %3")
                          .arg(control->metaObject()->className(), control->objectName(), control->toolTip());
        }
    }
    return faults;
}

} // namespace waygate::test
