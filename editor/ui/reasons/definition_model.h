#pragma once

#include "editor/document/document.h"

#include <QAbstractTableModel>

namespace waygate {

class EditorContext;

/// One of the project's small lists as an editable table: a column for each field, and a last one that counts uses.
class DefinitionModel : public QAbstractTableModel {
    Q_OBJECT
public:
    DefinitionModel(EditorContext& context, const Schema& schema, QString usesTitle, QObject* parent);

    /// Null for the last column.
    [[nodiscard]] const ConfigField* fieldAt(int column) const;
    /// Both say so through refused() if they fail.
    bool addDefinition();
    bool removeDefinition(int row);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void refused(const waygate::Error& error);

protected:
    [[nodiscard]] virtual std::size_t count(const Project& project) const = 0;
    [[nodiscard]] virtual const void* objectAt(const Project& project, std::size_t row) const = 0;
    [[nodiscard]] virtual int usesOf(const Project& project, std::size_t row) const = 0;
    virtual Status assign(Document& document, std::size_t row, const ConfigField& field, const ConfigValue& value) = 0;
    virtual Status append(Document& document) = 0;
    virtual Status erase(Document& document, std::size_t row) = 0;

private:
    void refresh();
    bool report(const Status& status);

    EditorContext& context_;
    const Schema& schema_;
    QString usesTitle_;
    int rows_ = 0;
};

} // namespace waygate
