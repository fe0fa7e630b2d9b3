#pragma once

#include "editor/ui/author/outliner/outliner_model.h"

#include <QWidget>

class QLineEdit;
class QToolBar;
class QTreeView;

namespace waygate {

class EmptyHint;

/// Everything in the project as a tree, whose selection is the workspace's.
class OutlinerPanel : public QWidget {
    Q_OBJECT
public:
    explicit OutlinerPanel(Authoring& authoring);

    [[nodiscard]] QTreeView& tree() const { return *tree_; }
    /// Adds a button beside the search box.
    void addTool(QAction* action);
    /// Opens the selected row for typing. Returns false unless one object is selected and the panel is visible.
    bool beginRenaming();

protected:
    /// A press on an eye or a lock must leave the selection alone.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void restoreRow(const QModelIndex& index);
    void restoreRows();
    void showSelection();
    void takeSelection();
    void showLevel();
    void open(const QModelIndex& cell);

    Authoring& authoring_;
    OutlinerModel* model_;
    QToolBar* bar_;
    QLineEdit* search_;
    QTreeView* tree_;
    EmptyHint* hint_;
    std::map<ObjectKey, bool> expanded_; ///< as the user left them
    int scrollBeforeReset_ = 0;
    bool syncing_ = false;
};

} // namespace waygate
