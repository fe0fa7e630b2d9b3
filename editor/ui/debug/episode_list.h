#pragma once

#include "editor/ui/context/editor_context.h"

#include <QAbstractTableModel>
#include <QTableView>

namespace waygate {

/// A session's episodes in order of time, each followed by its findings.
class EpisodeListModel : public QAbstractTableModel {
    Q_OBJECT
public:
    struct Row {
        bool isFinding = false;
        std::size_t index = 0;

        bool operator==(const Row&) const = default;
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setSession(std::shared_ptr<const EditorSession> session);
    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    [[nodiscard]] QVariant episodeData(const Episode& episode, int column, int role) const;
    [[nodiscard]] QVariant findingData(const Finding& finding, int column, int role) const;

    std::shared_ptr<const EditorSession> session_;
    std::vector<Row> rows_;
};

class EpisodeList : public QTableView {
    Q_OBJECT
public:
    explicit EpisodeList(EditorContext& context);

private:
    void showSelection();
    void choose(const QModelIndex& index);

    EditorContext& context_;
    EpisodeListModel* model_;
    bool following_ = false;
};

} // namespace waygate
