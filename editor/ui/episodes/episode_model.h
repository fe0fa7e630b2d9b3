#pragma once

#include "editor/logs/set/log_set.h"
#include "editor/session/session.h"

#include <QAbstractTableModel>

namespace waygate {

/// A session's episodes, one to a row, filtered and sorted without a proxy: a day's log has tens of thousands.
class EpisodeModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { Time, LoggedAt, Player, Kind, Path, Duration, Ending, Findings, ColumnCount };

    struct Filter {
        std::optional<MaskPath> path;
        bool withFindings = false;
    };

    using QAbstractTableModel::QAbstractTableModel;

    void show(SharedSession session, Filter filter);

    /// Whether the column would say nothing of use about this session.
    [[nodiscard]] bool isIdle(int column) const;

    [[nodiscard]] std::size_t episodeAt(int row) const { return rows_[static_cast<std::size_t>(row)]; }
    /// -1 if the filter hides it.
    [[nodiscard]] int rowOf(std::size_t episode) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    [[nodiscard]] QString textOf(const Episode& episode, int column) const;

    [[nodiscard]] QString loggedAt(const Episode& episode) const;
    [[nodiscard]] bool spansDays() const;
    void sortRows();

    SharedSession session_;

    std::vector<std::size_t> rows_;
    int sortColumn_ = Time;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
};

} // namespace waygate
