#pragma once

#include "editor/document/forms/definitions.h"
#include "editor/ui/context/editor_context.h"
#include "editor/ui/context/term_text.h"
#include "editor/ui/theme/colors.h"
#include "editor/ui/widgets/field_editor.h"
#include "editor/ui/widgets/table_model.h"

namespace waygate {

/// The reasons or the reborn rules as an editable table: a column for each field, and a last one that counts uses.
template <class Row>
class DefinitionModel : public TableModel {
public:
    DefinitionModel(EditorContext& context, std::vector<Row> Project::* list, const QString& usesTitle,
                    Banner* refusals)
        : TableModel(fieldTitles() << usesTitle, refusals), context_(context), list_(list), refusals_(refusals) {
        connect(&context, &EditorContext::projectChanged, this, &DefinitionModel::refresh);
    }

    bool add() {
        std::vector<Row> rows = rows_;
        rows.push_back(newRow(rows));
        return refusals_->report(putRows(*context_.document(), rows));
    }

    void remove(int row) {
        std::vector<Row> rows = rows_;
        rows.erase(rows.begin() + row);
        refusals_->report(putRows(*context_.document(), rows));
    }

    [[nodiscard]] FieldEditor* makeEditor(const QModelIndex& index) {
        const QPersistentModelIndex place(index);
        const auto values = [this, place](const std::string& key) {
            return std::vector{place.isValid() ? valueOf(rows_[place.row()], key) : ConfigValue()};
        };
        const auto apply = [this, place](std::span<const FieldChange> changes, bool /*merge*/) {
            return place.isValid() && context_.document() != nullptr ? change(place, changes.front()) : Done{};
        };
        return FieldEditor::make(*fieldAt(index.column()), {values, apply, refusals_});
    }

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override {
        const ConfigField* field = index.isValid() ? fieldAt(index.column()) : nullptr;
        const Qt::ItemFlag editing =
            field != nullptr && field->type == ConfigType::Flag ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable;
        return TableModel::flags(index).setFlag(editing, field != nullptr);
    }

    bool setData(const QModelIndex& index, const QVariant& value, int role) override {
        return role == Qt::CheckStateRole &&
               refusals_->report(change(index, changeTo(fieldAt(index.column())->key, value.toInt() == Qt::Checked)));
    }

private:
    static QStringList fieldTitles() {
        QStringList titles;
        for (const ConfigField& field : schemaOf<Row>().fields) {
            titles << toQString(field.label);
        }
        return titles;
    }

    static const ConfigField* fieldAt(int column) {
        return column < std::ssize(schemaOf<Row>().fields) ? &schemaOf<Row>().fields[column] : nullptr;
    }

    [[nodiscard]] std::size_t size() const override { return rows_.size(); }

    [[nodiscard]] QVariant cell(int row, int column, int role) const override {
        const ConfigField* field = fieldAt(column);
        if (field == nullptr) {
            const bool counts = role == Qt::DisplayRole && context_.project() != nullptr;
            return counts                       ? QVariant(QString::number(usesOf(*context_.project(), rows_[row])))
                   : role == Qt::ForegroundRole ? colors::muted
                                                : QVariant();
        }
        const ConfigValue value = field->get(&rows_[row]);
        if (const auto* flag = std::get_if<bool>(&value)) {
            return role == Qt::CheckStateRole ? QVariant(*flag ? Qt::Checked : Qt::Unchecked) : QVariant();
        }
        const std::string text = formatValue(*field, value);
        return role == Qt::DisplayRole ? QVariant(field->choices.empty() ? fromUtf8(text) : termText(text))
                                       : QVariant();
    }

    Status change(const QModelIndex& index, const FieldChange& edit) {
        const Row before = rows_[index.row()];
        std::vector<Row> rows = rows_;
        if (Status applied = applyChanges(schemaOf<Row>(), &rows[index.row()], {&edit, 1}); !applied) {
            return applied;
        }
        return fieldAt(index.column())->refers == Refers::Itself
                   ? renameRow(*context_.document(), before, rows[index.row()])
                   : putRows(*context_.document(), rows);
    }

    void refresh() {
        std::vector<Row> rows = context_.project() != nullptr ? context_.project()->*list_ : std::vector<Row>();
        if (rows.size() != rows_.size()) {
            beginResetModel();
            rows_ = std::move(rows);
            endResetModel();
        } else if (!rows.empty()) {
            rows_ = std::move(rows);
            emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        }
    }

    EditorContext& context_;
    std::vector<Row> Project::* list_;
    Banner* refusals_;
    std::vector<Row> rows_;
};

} // namespace waygate
