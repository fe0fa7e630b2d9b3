#pragma once

#include "editor/ui/author/editing/problem_feed.h"

#include <QAbstractTableModel>

namespace waygate {

class ProblemsModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { ObjectColumn, MessageColumn, FixColumn, ColumnCount };

    explicit ProblemsModel(const ProblemFeed& feed, QObject* parent = nullptr);

    void setSearch(const QString& text);
    /// Those that match the search, one for each row.
    [[nodiscard]] const std::vector<Problem>& problems() const { return problems_; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void reload();
    static QString placeOf(const ProblemSubject& subject);

    const ProblemFeed& feed_;
    QString search_;
    std::vector<Problem> problems_;
};

} // namespace waygate
