#pragma once

#include "editor/ui/log_desk/log_desk.h"

#include <QAbstractTableModel>
#include <QWidget>

namespace waygate {

/// One row for each open log. Its clock's offset can be edited.
class ClientsModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { Player, Offset, Grounds, Lines, Warnings, Errors, Encoding, File, ColumnCount };

    ClientsModel(LogDesk& desk, QObject* parent);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    [[nodiscard]] QString textOf(std::size_t log, int column) const;
    [[nodiscard]] QString groundsOf(std::size_t log) const;

    LogDesk& desk_;
    std::shared_ptr<const LogSet> logs_;
};

class ClientsPanel : public QWidget {
    Q_OBJECT
public:
    ClientsPanel(LogDesk& desk, QAction* addLogs);
};

} // namespace waygate
