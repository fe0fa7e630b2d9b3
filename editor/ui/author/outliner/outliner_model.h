#pragma once

#include "editor/ui/author/editing/authoring.h"

#include <QAbstractItemModel>

namespace waygate {

/// Levels, their folders, the lists of what is in no folder, and the objects in those, as far as they match the search.
/// Editing a row renames it.
class OutlinerModel : public QAbstractItemModel {
    Q_OBJECT
public:
    enum Column { NameColumn, HiddenColumn, LockedColumn, ColumnCount };

    explicit OutlinerModel(Authoring& authoring, QObject* parent = nullptr);

    /// Keeps only the objects that have every word in their id, their folder, their level's id or their kind's name.
    void setSearch(const QString& text);
    [[nodiscard]] bool isSearching() const { return !words_.isEmpty(); }

    /// The key of a row. A list's key has its kind and no id, and a folder's is its level's with its path as id.
    [[nodiscard]] const ObjectKey& keyAt(const QModelIndex& index) const { return rows_[index.internalId()].key; }
    [[nodiscard]] bool isList(const QModelIndex& index) const;
    [[nodiscard]] bool isFolder(const QModelIndex& index) const;
    /// The row's object, or all those below it.
    [[nodiscard]] std::vector<ObjectKey> objectsAt(const QModelIndex& index) const;
    /// Hides or locks those objects, or the opposite, if the index is in one of those columns.
    bool toggleMark(const QModelIndex& index);
    [[nodiscard]] QModelIndex indexOf(const ObjectKey& key) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    struct Row {
        ObjectKey key;
        std::size_t parent = 0;
        int place = 0; ///< among its parent's children
        std::vector<std::size_t> children;
    };

    void rebuild();
    void addLevel(const Level& level);
    std::size_t addFolder(const std::string& level, const QString& path);
    [[nodiscard]] std::vector<std::string> allFolders() const;
    [[nodiscard]] QVariant markData(const QModelIndex& index, int role) const;
    /// Whether the test holds for each object at or below the row.
    bool allObjects(std::size_t row, const std::function<bool(const ObjectKey&)>& test) const;
    std::size_t addRow(ObjectKey key, std::size_t parent);
    [[nodiscard]] QModelIndex indexOfRow(std::size_t row) const;

    Authoring& authoring_;
    QStringList words_;
    std::vector<std::string> folders_; ///< of each object, as the rows show them
    std::vector<Row> rows_;            ///< the first is the root
    std::map<ObjectKey, std::size_t> rowOfKey_;
};

} // namespace waygate
