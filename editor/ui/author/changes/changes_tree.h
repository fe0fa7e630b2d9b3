#pragma once

#include "editor/review/review.h"

#include <QTreeWidget>

namespace waygate {

/// A review as rows: the new findings, the nodes under the edit that changed them, what is fixed, and the rest.
class ChangesTree : public QTreeWidget {
    Q_OBJECT
public:
    ChangesTree();

    /// Null empties it. A group that the user has opened or closed stays so.
    void showReview(const Review* review);

signals:
    /// The object is empty for the level itself.
    void objectChosen(const std::string& level, const std::string& object);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QTreeWidgetItem* addGroup(QTreeWidgetItem* parent, const Message& title, std::size_t count, bool open);
    void addFindings(const Text& title, const std::vector<const Finding*>& findings, bool open, bool areFixed = false);
    void addChanges(const std::vector<NodeChange>& changes);
    void addNodes(const Text& title, const std::vector<ObjectKey>& nodes, bool exist);
    void choose(const QTreeWidgetItem* item);

    QHash<QString, bool> opened_;
};

} // namespace waygate
