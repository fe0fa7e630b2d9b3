#pragma once

#include "editor/ui/author/editing/authoring.h"
#include "editor/ui/author/problems/problems_model.h"

#include <QWidget>

class QLabel;
class QTableView;

namespace waygate {

class EmptyHint;

/// The project's problems as it is now. A click goes to the object, or applies the fix.
class ProblemsPanel : public QWidget {
    Q_OBJECT
public:
    explicit ProblemsPanel(Authoring& authoring);

signals:
    void countChanged(std::size_t count);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showCounts();
    /// The current row's problem if it can be accepted, or null.
    [[nodiscard]] const Problem* acceptableProblem() const;
    void acceptWarning();
    void open(const QModelIndex& index);
    void fix(std::span<const Problem> problems);

    Authoring& authoring_;
    ProblemsModel* model_;
    QTableView* table_;
    QLabel* counts_;
    QAction* fixAll_;
    QAction* accept_;
    QAction* showAccepted_;
    EmptyHint* hint_;
    QElapsedTimer sinceFix_;
};

} // namespace waygate
