#include "editor/ui/reasons/definition_model.h"

#include "editor/base/translation.h"
#include "editor/ui/context/editor_context.h"
#include "editor/ui/context/term_text.h"
#include "editor/ui/theme/colors.h"

namespace waygate {

DefinitionModel::DefinitionModel(EditorContext& context, const Schema& schema, QString usesTitle, QObject* parent)
    : QAbstractTableModel(parent), context_(context), schema_(schema), usesTitle_(std::move(usesTitle)) {
    connect(&context, &EditorContext::projectChanged, this, &DefinitionModel::refresh);
}

const ConfigField* DefinitionModel::fieldAt(int column) const {
    return column < std::ssize(schema_.fields) ? &schema_.fields[static_cast<std::size_t>(column)] : nullptr;
}

bool DefinitionModel::addDefinition() {
    return context_.document() != nullptr && report(append(*context_.document()));
}

bool DefinitionModel::removeDefinition(int row) {
    return row >= 0 && row < rows_ && report(erase(*context_.document(), static_cast<std::size_t>(row)));
}

int DefinitionModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : rows_;
}

int DefinitionModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(schema_.fields.size()) + 1;
}

QVariant DefinitionModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return fieldAt(section) != nullptr ? toQString(fieldAt(section)->label) : usesTitle_;
}

Qt::ItemFlags DefinitionModel::flags(const QModelIndex& index) const {
    const ConfigField* field = index.isValid() ? fieldAt(index.column()) : nullptr;
    const Qt::ItemFlags editing = field == nullptr                  ? Qt::NoItemFlags
                                  : field->type == ConfigType::Flag ? Qt::ItemIsUserCheckable
                                                                    : Qt::ItemIsEditable;
    return QAbstractTableModel::flags(index) | editing;
}

QVariant DefinitionModel::data(const QModelIndex& index, int role) const {
    const Project* project = context_.project();
    const auto row = static_cast<std::size_t>(index.row());
    // The project changes before the model hears of it.
    if (project == nullptr || !index.isValid() || row >= count(*project)) {
        return {};
    }
    const ConfigField* field = fieldAt(index.column());
    if (field == nullptr) {
        return role == Qt::DisplayRole      ? QVariant(QString::number(usesOf(*project, row)))
               : role == Qt::ForegroundRole ? colors::muted
                                            : QVariant();
    }
    const ConfigValue value = field->get(objectAt(*project, row));
    if (field->type == ConfigType::Flag) {
        return role == Qt::CheckStateRole ? QVariant(std::get<bool>(value) ? Qt::Checked : Qt::Unchecked) : QVariant();
    }
    if (role == Qt::DisplayRole && field->type == ConfigType::Choice) {
        return termText(formatValue(*field, value));
    }
    return role == Qt::DisplayRole || role == Qt::EditRole ? fromUtf8(formatValue(*field, value)) : QVariant();
}

bool DefinitionModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const ConfigField* field = index.isValid() ? fieldAt(index.column()) : nullptr;
    if (field == nullptr || context_.document() == nullptr) {
        return false;
    }
    const Result<ConfigValue> given = role == Qt::CheckStateRole
                                          ? ConfigValue(value.toInt() == Qt::Checked)
                                          : parseValue(*field, value.toString().trimmed().toStdString());
    return report(given ? assign(*context_.document(), static_cast<std::size_t>(index.row()), *field, *given)
                        : given.error());
}

void DefinitionModel::refresh() {
    const int rows = context_.project() != nullptr ? static_cast<int>(count(*context_.project())) : 0;
    if (rows != rows_) {
        beginResetModel();
        rows_ = rows;
        endResetModel();
    } else if (rows > 0) {
        emit dataChanged(index(0, 0), index(rows - 1, columnCount() - 1));
    }
}

bool DefinitionModel::report(const Status& status) {
    if (!status) {
        emit refused(status.error());
    }
    return static_cast<bool>(status);
}

} // namespace waygate
