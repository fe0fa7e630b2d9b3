#pragma once

#include "editor/ui/author/editing/authoring.h"
#include "editor/ui/author/trial/node_trial.h"

#include <QAbstractTableModel>

namespace waygate {

/// Every node of the project, with what the runtime makes of it.
class NodeTableModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { Id, LevelId, Kind, ReasonName, Leave, Enter, Path, FlowName, Duration, ColumnCount };
    static constexpr int sortRole = Qt::UserRole;

    explicit NodeTableModel(Authoring& authoring, QObject* parent = nullptr);

    /// Null for a column that is not edited.
    static const ConfigField* fieldAt(int column);
    [[nodiscard]] const ObjectKey& keyAt(int row) const { return rows_[row].key; }
    [[nodiscard]] QModelIndex indexOf(const ObjectKey& key) const;
    /// Nodes are simulated, in the background, only while somebody looks.
    void setWatched(bool watched);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        ObjectKey key;
        Node node;
        std::shared_ptr<const Result<NodeTrial>> trial;
        bool stale = true;
    };

    void follow(const Changes& changes);
    void followWorlds();
    void reload();
    void simulate();
    [[nodiscard]] static QString textOf(const Row& row, int column);

    Authoring& authoring_;
    std::vector<Row> rows_;
    std::map<ObjectKey, int> rowOfKey_;
    std::vector<std::shared_ptr<const CollisionWorld>> worlds_; ///< that the trials ran in
    bool watched_ = false;
    BackgroundJob job_;
    QTimer due_;
};

} // namespace waygate
