#pragma once

#include <QSortFilterProxyModel>

namespace waygate {

/// Keeps the rows that hold a text in any column, whatever its case.
inline QSortFilterProxyModel* filterOver(QAbstractItemModel* model) {
    auto* filtered = new QSortFilterProxyModel(model);
    filtered->setSourceModel(model);
    filtered->setFilterKeyColumn(-1);
    filtered->setFilterCaseSensitivity(Qt::CaseInsensitive);
    return filtered;
}

} // namespace waygate
