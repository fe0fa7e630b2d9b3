#pragma once

#include "editor/session/model/report.h"

#include <QTreeWidget>

namespace waygate {

/// What the explorer has injected and reached so far. What it never reached is dimmed.
class CoverageTree : public QTreeWidget {
    Q_OBJECT
public:
    CoverageTree();

    /// Shows new counts. Rows keep their place, so it can be called while the user reads.
    void showSummary(const ExplorationSummary& summary);

private:
    void showGroup(int row, const QString& title, const std::map<std::string, std::int64_t>& counts);
};

} // namespace waygate
