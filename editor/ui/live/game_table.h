#pragma once

#include "editor/live/live_update.h"

#include <QAbstractTableModel>

namespace waygate {

class GameTableModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column {
        PlayerColumn,
        AddressColumn,
        StateColumn,
        EventsColumn,
        DroppedColumn,
        BadColumn,
        NoteColumn,
        ColumnCount
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setGames(const std::vector<LiveGame>& games);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    static QString cellText(const LiveGame& game, int column);
    static QString noteText(const LiveGame& game);

    std::vector<LiveGame> games_;
};

} // namespace waygate
