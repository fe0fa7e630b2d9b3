#pragma once

#include "editor/base/debouncer.h"
#include "editor/sim/trials/node_trial.h"
#include "editor/ui/author/editing/authoring.h"
#include "editor/ui/widgets/table_model.h"

namespace waygate {

/// Every node of the project, with what the runtime makes of it.
class NodeTableModel : public TableModel {
    Q_OBJECT
public:
    enum Column { Id, LevelId, Kind, ReasonName, Leave, Enter, Path, FlowName, Duration, FirstExtra };
    static constexpr int sortRole = Qt::UserRole;

    explicit NodeTableModel(Authoring& authoring, QObject* parent = nullptr);

    /// The field that a column shows; null for a column that is worked out.
    [[nodiscard]] const ConfigField* fieldAt(int column) const;
    [[nodiscard]] const ObjectKey& keyAt(int row) const { return rows_[row].key; }
    [[nodiscard]] QModelIndex indexOf(const ObjectKey& key) const;
    /// Starts or stops simulating the nodes in the background. That is done only while the table is visible.
    void setWatched(bool watched);

private:
    struct Row {
        ObjectKey key;
        Node node;
        std::shared_ptr<const Result<NodeTrial>> trial;
        bool stale = true;
    };

    void follow(const Changes& changes);
    void followWorlds();
    [[nodiscard]] std::size_t size() const override { return rows_.size(); }
    [[nodiscard]] QVariant cell(int rowIndex, int column, int role) const override;
    void reload();
    void simulate();
    [[nodiscard]] QString textOf(const Row& row, int column) const;

    Authoring& authoring_;
    std::vector<const ConfigField*> extraFields_; ///< the project's own, from FirstExtra on
    std::vector<Row> rows_;
    std::map<ObjectKey, int> rowOfKey_;
    std::vector<std::shared_ptr<const CollisionWorld>> worlds_; ///< that the trials ran in
    bool watched_ = false;
    BackgroundJob job_;
    Debouncer due_{this, 50, &NodeTableModel::simulate};
};

} // namespace waygate
