#pragma once

#include "editor/ui/author/node_table/node_table_model.h"

#include <QWidget>

class QLabel;
class QMenu;
class QSortFilterProxyModel;
class QTableView;

namespace waygate {

/// The sortable table of all nodes. Its selection is the workspace's, and an edit goes to every selected row.
class NodeTablePanel : public QWidget {
    Q_OBJECT
public:
    explicit NodeTablePanel(Authoring& authoring);

    [[nodiscard]] QTableView& table() const { return *table_; }
    void setInSight(bool inSight) { model_->setWatched(inSight); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] std::vector<ObjectKey> selectedNodes() const;
    /// Other fields are edited in the inspector.
    [[nodiscard]] bool hasChoices(int column) const;
    void fitColumns();
    void showSelection();
    void takeSelection();
    void showCount();
    void listChoices(QMenu& menu, int column);
    void open(const QModelIndex& index);

    Authoring& authoring_;
    NodeTableModel* model_;
    QSortFilterProxyModel* sorted_;
    QTableView* table_;
    QLabel* count_;
    QList<QWidget*> setters_;
    bool syncing_ = false;
};

} // namespace waygate
