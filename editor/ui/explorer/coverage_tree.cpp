#include "editor/ui/explorer/coverage_tree.h"

#include "editor/base/translation.h"
#include "editor/ui/context/term_text.h"
#include "editor/ui/theme/colors.h"
#include "editor/ui/theme/widgets.h"

#include <QHeaderView>

namespace waygate {

CoverageTree::CoverageTree() {
    setObjectName("explorerCoverage");
    setAccessibleName(tr("Coverage"));
    setHeaderLabels({tr("Covered"), tr("Times")});
    styleItemView(this);
    setRootIsDecorated(true);
    setSelectionMode(NoSelection);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    setColumnWidth(1, 10 * fontMetrics().horizontalAdvance('0'));
}

void CoverageTree::showSummary(const ExplorationSummary& summary) {
    int row = 0;
    for (const auto& [key, title] : {std::pair("flows", tr("Flows")),
                                     {"mask_paths", tr("Mask paths")},
                                     {"outcomes", tr("Outcomes")},
                                     {"kinds", tr("Kinds of episode")},
                                     {"findings", tr("Findings")},
                                     {"excused", tr("Explained by a fault")}}) {
        const auto group = summary.coverage.find(key);
        showGroup(row++, title, group == summary.coverage.end() ? decltype(summary.faults)() : group->second);
    }
    showGroup(row, tr("Faults injected"), summary.faults);
}

void CoverageTree::showGroup(int row, const QString& title, const std::map<std::string, std::int64_t>& counts) {
    QTreeWidgetItem* group = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this, {title});
    int child = 0;
    int reached = 0;
    for (const auto& [name, count] : counts) {
        QTreeWidgetItem* item = child < group->childCount() ? group->child(child) : new QTreeWidgetItem(group);
        item->setText(0, termText(name));
        item->setText(1, count > 0 ? locale().toString(static_cast<qlonglong>(count)) : tr("never"));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        for (const int column : {0, 1}) {
            item->setForeground(column, count > 0 ? colors::text : colors::muted);
        }
        ++child;
        reached += count > 0 ? 1 : 0;
    }
    group->setText(1, tr("%1 of %2").arg(reached).arg(child));
    group->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    group->setHidden(counts.empty());
}

} // namespace waygate
