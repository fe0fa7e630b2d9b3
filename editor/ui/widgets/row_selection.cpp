#include "editor/ui/widgets/row_selection.h"

#include "editor/base/translation.h"
#include "editor/ui/theme/icons.h"

#include <QAbstractItemView>
#include <QLineEdit>

namespace waygate {

void selectRows(QAbstractItemView& view, QModelIndexList rows) {
    rows.removeAll(QModelIndex());
    std::ranges::sort(rows, [](const QModelIndex& one, const QModelIndex& other) {
        return one.parent() != other.parent() ? one.parent() < other.parent() : one.row() < other.row();
    });
    QItemSelection selection;
    for (auto first = rows.cbegin(); first != rows.cend();) {
        auto last = first;
        while (last + 1 != rows.cend() && last[1] == last->siblingAtRow(last->row() + 1)) {
            ++last;
        }
        selection.select(*first, last->siblingAtColumn(view.model()->columnCount() - 1));
        first = last + 1;
    }
    view.selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (rows.size() == 1 && view.currentIndex().siblingAtColumn(0) != rows.front()) {
        view.selectionModel()->setCurrentIndex(rows.front(), QItemSelectionModel::NoUpdate);
        view.scrollTo(rows.front());
    }
}

QModelIndexList selectedRowsOf(const QAbstractItemView& view) {
    QModelIndexList rows;
    for (const QItemSelectionRange& range : view.selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            rows << view.model()->index(row, 0, range.parent());
        }
    }
    return rows;
}

QLineEdit* searchField(const QString& name) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(toQString(Text("author.search", "Search")));
    field->setClearButtonEnabled(true);
    field->addAction(themeIcon("search", colors::muted), QLineEdit::LeadingPosition);
    return field;
}

} // namespace waygate
