#pragma once

#include "editor/ui/author/editing/problem_feed.h"
#include "editor/ui/widgets/table_model.h"

namespace waygate {

class ProblemsModel : public TableModel {
    Q_OBJECT
public:
    enum Column { ObjectColumn, MessageColumn, FixColumn, ColumnCount };

    explicit ProblemsModel(const ProblemFeed& feed, QObject* parent = nullptr);

    void setSearch(const QString& text);
    /// Lists the accepted warnings instead of the problems.
    void setShowsAccepted(bool shows);
    /// The problems that match the search, one for each row.
    [[nodiscard]] const std::vector<Problem>& problems() const { return problems_; }

private:
    [[nodiscard]] std::size_t size() const override { return problems_.size(); }
    [[nodiscard]] QVariant cell(int rowIndex, int column, int role) const override;
    void reload();
    static QString placeOf(const ProblemSubject& subject);

    const ProblemFeed& feed_;
    QString search_;
    bool showsAccepted_ = false;
    std::vector<Problem> problems_;
};

} // namespace waygate
