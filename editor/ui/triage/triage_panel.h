#pragma once

#include "editor/ui/triage/triage_desk.h"
#include "editor/ui/triage/triage_model.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QPushButton;
class QStackedWidget;
class QTabBar;
class QTableView;

namespace waygate {

/// A play-test's groups, teleports and hot spots. A click on a row shows its example or its place.
class TriagePanel : public QWidget {
    Q_OBJECT
public:
    /// The first action opens a folder. The panel offers all of them in a menu.
    TriagePanel(TriageDesk& desk, const QList<QAction*>& actions);

private:
    enum class Tab { Groups, Teleports, HotSpots, Unreadable, Notes };

    [[nodiscard]] Tab tab() const;
    [[nodiscard]] std::optional<std::size_t> row() const;
    [[nodiscard]] TriageModel* newModel();
    QWidget* newResults(const QList<QAction*>& actions);
    void showTriage();
    void showTab();
    void showDetails();
    void showChosenSpot();
    void visitRow();
    void openExample();
    void goToRemedy();

    TriageDesk& desk_;
    QStackedWidget* pages_;
    QLabel* headline_;
    QTabBar* tabs_;
    QTableView* table_;
    QPlainTextEdit* details_;
    QPushButton* example_;
    QPushButton* remedy_;
    TriageModel* model_ = nullptr;
};

} // namespace waygate
