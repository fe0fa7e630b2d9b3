#pragma once

#include <QAbstractTableModel>

namespace waygate {

/// A flat table with titled columns. A subclass gives only the number of rows and the cells.
class TableModel : public QAbstractTableModel {
public:
    TableModel(QStringList titles, QObject* parent) : QAbstractTableModel(parent), titles_(std::move(titles)) {}

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const final {
        return parent.isValid() ? 0 : static_cast<int>(size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const final {
        return parent.isValid() ? 0 : static_cast<int>(titles_.size());
    }
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const final {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? QVariant(titles_.value(section)) : QVariant();
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const final {
        return index.isValid() ? cell(index.row(), index.column(), role) : QVariant();
    }

protected:
    [[nodiscard]] virtual std::size_t size() const = 0;
    [[nodiscard]] virtual QVariant cell(int row, int column, int role) const = 0;

    /// Only during a reset of the model.
    void setTitles(QStringList titles) { titles_ = std::move(titles); }

private:
    QStringList titles_;
};

} // namespace waygate
