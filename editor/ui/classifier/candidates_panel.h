#pragma once

#include "editor/logs/rules/rule_candidates.h"
#include "editor/ui/log_desk/log_desk.h"

#include <QWidget>

class QLabel;
class QStandardItemModel;
class QTableView;

namespace waygate {

class EmptyHint;

/// The kinds of line around teleports that no rule matches, each a click away from being one.
class CandidatesPanel : public QWidget {
    Q_OBJECT
public:
    explicit CandidatesPanel(LogDesk& desk);

private:
    void paintEvent(QPaintEvent* event) override;
    void rank();
    void showCandidates(RuleCandidates candidates);
    QWidget* assignButton(const RuleCandidate& candidate);
    void assign(const RuleCandidate& candidate, EventKind kind);

    LogDesk& desk_;
    QStandardItemModel* model_;
    QTableView* table_;
    QLabel* introduction_;
    EmptyHint* hint_;
    RuleCandidates candidates_;
    bool stale_ = false; ///< ranking reads the logs again, so it waits until the panel is in sight
    BackgroundJob job_;
};

} // namespace waygate
