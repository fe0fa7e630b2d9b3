#include "editor/ui/episodes/compact_table.h"

#include "editor/ui/theme/widgets.h"

#include <QHeaderView>

namespace waygate {

QTableView* compactTable(const QString& name, QAbstractItemModel* model) {
    auto* table = new QTableView;
    table->setObjectName(name);
    table->setModel(model);
    makeCompact(table);
    return table;
}

void makeCompact(QTableView* table) {
    styleItemView(table);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 8);
    table->horizontalHeader()->setStretchLastSection(true);
    table->horizontalHeader()->setResizeContentsPrecision(100);
}

void fitColumns(QTableView* table, int mostPx) {
    constexpr int marginPx = 20;
    const QAbstractItemModel& model = *table->model();
    const QAbstractItemView& view = *table;
    for (int column = 0; column < model.columnCount(); ++column) {
        const int titlePx =
            table->fontMetrics().horizontalAdvance(model.headerData(column, Qt::Horizontal).toString()) + marginPx;
        const int contentPx = column + 1 < model.columnCount() ? view.sizeHintForColumn(column) + marginPx / 3 : 0;
        table->setColumnWidth(column, std::max(titlePx, std::min(contentPx, mostPx)));
    }
}

} // namespace waygate
