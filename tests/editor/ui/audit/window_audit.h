#pragma once

#include <QMainWindow>

namespace waygate::test {

// Each lists what a careful user would hold against the window as it stands now, one fault to a line.

/// Text that does not fit, controls that are cut off, and icons with no explanation.
QStringList layoutFaults(QWidget& window);

/// Menu entries that share a letter or a shortcut, and controls that only the mouse can reach.
QStringList keyboardFaults(QMainWindow& window);

/// Every entry that can be chosen now, with those of the submenus.
QList<QAction*> menuEntries(QMainWindow& window);

} // namespace waygate::test
