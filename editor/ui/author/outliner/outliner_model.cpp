#include "editor/ui/author/outliner/outliner_model.h"

#include "editor/base/translation.h"
#include "editor/document/edits.h"
#include "editor/ui/theme/icons.h"

#include <QFont>

namespace waygate {
namespace {

QString listTitle(ObjectKind kind) {
    return toQString(rowOf(kind).list->label);
}

} // namespace

OutlinerModel::OutlinerModel(Authoring& authoring, QObject* parent)
    : QAbstractItemModel(parent), authoring_(authoring) {
    connect(&authoring, &Authoring::edited, this, [this](const Changes& changes) {
        if (!changes.reshapedLevels.empty() || !changes.wholeLevels.empty()) {
            rebuild();
        }
    });
    rebuild();
}

void OutlinerModel::setSearch(const QString& text) {
    words_ = text.simplified().split(' ', Qt::SkipEmptyParts);
    rebuild();
}

void OutlinerModel::rebuild() {
    beginResetModel();
    rows_.assign(1, {});
    rowOfKey_.clear();
    if (authoring_.project() != nullptr) {
        for (const Level& level : authoring_.project()->levels) {
            addLevel(level);
        }
    }
    endResetModel();
}

std::size_t OutlinerModel::addRow(ObjectKey key, std::size_t parent) {
    const auto [entry, isNew] = rowOfKey_.emplace(key, rows_.size());
    if (isNew) {
        rows_.push_back({std::move(key), parent, static_cast<int>(rows_[parent].children.size()), {}});
        rows_[parent].children.push_back(entry->second);
    }
    return entry->second;
}

void OutlinerModel::addLevel(const Level& level) {
    const auto matches = [this](const QString& text) {
        return std::ranges::all_of(words_,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    if (matches(fromUtf8(level.id))) {
        addRow({level.id}, 0);
    }
    for (const ObjectKind kind : kindsInMenuOrder()) {
        const QString around = fromUtf8(level.id) + ' ' + listTitle(kind) + ' ';
        std::size_t list = 0;
        for (std::string& id : idsOf(level, kind)) {
            if (!isSearching() || matches(around + fromUtf8(id))) {
                list = list != 0 ? list : addRow({level.id, kind}, addRow({level.id}, 0));
                addRow({level.id, kind, std::move(id)}, list);
            }
        }
    }
}

bool OutlinerModel::isList(const QModelIndex& index) const {
    return keyAt(index).kind != ObjectKind::Level && keyAt(index).id.empty();
}

QModelIndex OutlinerModel::indexOfRow(std::size_t row) const {
    return row == 0 ? QModelIndex() : createIndex(rows_[row].place, 0, row);
}

QModelIndex OutlinerModel::indexOf(const ObjectKey& key) const {
    const auto found = rowOfKey_.find(key);
    return indexOfRow(found == rowOfKey_.end() ? 0 : found->second);
}

QModelIndex OutlinerModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? indexOfRow(rows_[parent.internalId()].children[row]) : QModelIndex();
}

QModelIndex OutlinerModel::parent(const QModelIndex& child) const {
    return indexOfRow(rows_[child.internalId()].parent);
}

int OutlinerModel::rowCount(const QModelIndex& parent) const {
    return static_cast<int>(rows_[parent.internalId()].children.size());
}

QVariant OutlinerModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || authoring_.project() == nullptr) {
        return {};
    }
    const ObjectKey& key = keyAt(index);
    if (isList(index)) {
        return role == Qt::DisplayRole      ? QVariant(tr("%1 (%2)").arg(listTitle(key.kind)).arg(rowCount(index)))
               : role == Qt::ForegroundRole ? QVariant(colors::muted)
                                            : QVariant();
    }
    const std::optional<Severity> worst = authoring_.problems().worstOf(key);
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole: return fromUtf8(key.kind == ObjectKind::Level ? key.level : key.id);
    case Qt::DecorationRole: return worst ? severityIcon(*worst) : objectIcon(*authoring_.project(), key);
    case Qt::ForegroundRole: return worst ? QVariant(severityColor(*worst)) : QVariant();
    case Qt::FontRole: {
        QFont font;
        font.setBold(true);
        return key.kind == ObjectKind::Level && key.level == authoring_.context().levelId() ? QVariant(font)
                                                                                            : QVariant();
    }
    default: return {};
    }
}

Qt::ItemFlags OutlinerModel::flags(const QModelIndex& index) const {
    if (!index.isValid()) {
        return {};
    }
    return isList(index) ? Qt::ItemIsEnabled : Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable;
}

bool OutlinerModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) || value == data(index, role)) {
        return false;
    }
    // A rename resets the model, which must wait until the view has closed its editor.
    QTimer::singleShot(0, this, [this, key = keyAt(index), id = value.toString().trimmed().toStdString()] {
        if (authoring_.document() != nullptr) {
            authoring_.accept(rename(*authoring_.document(), key, id));
        }
    });
    return true;
}

} // namespace waygate
