#pragma once

#include "editor/learn/learning.h"

#include <QWidget>

class QPlainTextEdit;
class QTabWidget;
class QTreeWidget;
class QTreeWidgetItem;

namespace waygate {

/// The proposals to tick, the lines to add and the findings, with the reason for the selected one.
class LearningView : public QWidget {
    Q_OBJECT

public:
    LearningView();

    /// What a person has ticked or unticked stays so.
    void setLearning(Learning learning);
    /// In it, exactly what is ticked is applied.
    [[nodiscard]] const Learning& chosen() const { return chosen_; }

signals:
    void choiceChanged();

private:
    QTreeWidget* addTable(const QString& name, const QStringList& headers);
    QTreeWidgetItem* addRow(QTreeWidget* table, const QStringList& cells, const QStringList& details);
    void makeTickable(QTreeWidgetItem* row, const QString& key, bool sure);
    void fillTables();
    void takeTicks();
    void showDetails();

    QTabWidget* tabs_;
    QTreeWidget* rules_;
    QTreeWidget* constants_;
    QTreeWidget* silent_;
    QTreeWidget* findings_;
    QPlainTextEdit* details_;
    Learning chosen_;
    QHash<QString, bool> ownTicks_;
};

} // namespace waygate
