#pragma once

#include <QModelIndexList>

class QAbstractItemView;
class QLineEdit;

namespace waygate {

// Qt's own ways take the square of the number of rows, which shows with thousands.

/// Makes them the view's selection, passing over invalid ones. A single row is scrolled into sight.
void selectRows(QAbstractItemView& view, QModelIndexList rows);
QModelIndexList selectedRowsOf(const QAbstractItemView& view);

/// The box above a list that narrows it.
QLineEdit* searchField(const QString& name);

} // namespace waygate
