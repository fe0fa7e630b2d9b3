#pragma once

#include "editor/ui/classifier/suggester.h"

#include <QWidget>

class QLabel;
class QSortFilterProxyModel;
class QStandardItemModel;
class QTableView;
class QToolButton;

namespace waygate {

class EmptyHint;

/// All kinds of line around teleports that no rule matches: to search, merge, ignore, or assign to an event.
class CandidatesPanel : public QWidget {
    Q_OBJECT
public:
    explicit CandidatesPanel(Suggester& suggester);

private:
    void paintEvent(QPaintEvent* event) override;
    QWidget* makeToolBar();
    void showSuggestions();
    void showSelection();
    void proposeGuess();
    [[nodiscard]] std::vector<const Suggestion*> selected() const;
    [[nodiscard]] std::set<std::string> selectedKeys() const;

    Suggester& suggester_;
    QStandardItemModel* model_;
    QSortFilterProxyModel* filtered_;
    QTableView* table_;
    QLabel* introduction_;
    EmptyHint* hint_;
    QToolButton* assign_;
    QAction* merge_;
    QAction* ignore_;
    QAction* restore_;
};

} // namespace waygate
