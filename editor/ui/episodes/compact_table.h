#pragma once

#include <QTableView>

namespace waygate {

/// A table of single, whole, low rows, whose last column takes the room that is left.
QTableView* compactTable(const QString& name, QAbstractItemModel* model);
void makeCompact(QTableView* table);

/// Sizes the columns by their first rows, none wider than `mostPx`.
void fitColumns(QTableView* table, int mostPx);

} // namespace waygate
