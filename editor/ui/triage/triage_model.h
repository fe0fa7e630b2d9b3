#pragma once

#include "editor/triage/report/triage_tables.h"
#include "editor/ui/widgets/table_model.h"

#include <QIcon>

namespace waygate {

/// One of a summary's tables. Its columns depend on the summary, so each summary gets new models.
class TriageModel : public TableModel {
public:
    using IconOfRow = std::function<QIcon(std::size_t row)>;

    TriageModel(TriageTable table, IconOfRow icon, QObject* parent);

protected:
    [[nodiscard]] std::size_t size() const override { return table_.size; }
    [[nodiscard]] QVariant cell(int row, int column, int role) const override;

private:
    TriageTable table_;
    IconOfRow icon_;
    mutable std::map<int, QStringList> rows_; ///< those that have been shown
};

} // namespace waygate
