#pragma once

#include "editor/logs/set/log_search.h"

#include <QRegularExpression>
#include <QToolBar>

class QComboBox;
class QLabel;
class QLineEdit;

namespace waygate {

/// The controls above the raw log: which log, what to find, and which lines to list.
class LineFilterBar : public QWidget {
    Q_OBJECT
public:
    LineFilterBar();

    /// Offers that log's modules and events, and keeps the choices that it has too.
    void showLog(const LogSet* logs, std::size_t log);
    void setStatus(const QString& text);
    void addViewActions(const QList<QAction*>& actions);

    /// The lines to list, and those among them to step through.
    [[nodiscard]] LineQuery filter() const;
    [[nodiscard]] LineQuery search() const;
    [[nodiscard]] QRegularExpression highlight() const;

    void startSearch();
    void clearFilters();

signals:
    void logChosen(std::size_t log);
    void changed();
    void stepRequested(bool forward);

private:
    QComboBox* log_;
    QLineEdit* text_;
    QLabel* status_;
    QAction* matchCase_;
    QAction* expression_;
    QAction* onlyMatches_;
    QComboBox* level_;
    QComboBox* module_;
    QComboBox* event_;
    QToolBar* lower_;
};

} // namespace waygate
