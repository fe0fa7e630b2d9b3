#include "editor/ui/author/outliner/outliner_model.h"

#include "editor/base/translation.h"
#include "editor/document/edits.h"
#include "editor/document/placing/folders.h"
#include "editor/ui/theme/icons.h"

#include <QFont>

namespace waygate {
namespace {

QString listTitle(ObjectKind kind) {
    return toQString(rowOf(kind).list->label);
}

Mark markOf(int column) {
    return column == OutlinerModel::HiddenColumn ? Mark::Hidden : Mark::Locked;
}

} // namespace

OutlinerModel::OutlinerModel(Authoring& authoring, QObject* parent)
    : QAbstractItemModel(parent), authoring_(authoring) {
    connect(&authoring, &Authoring::edited, this, [this](const Changes& changes) {
        if (!changes.reshapedLevels.empty() || !changes.wholeLevels.empty() || allFolders() != folders_) {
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
    folders_ = allFolders();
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

std::vector<std::string> OutlinerModel::allFolders() const {
    std::vector<std::string> folders;
    for (const Level& level :
         authoring_.project() != nullptr ? std::span(authoring_.project()->levels) : std::span<const Level>()) {
        for (const ObjectKind kind : listedKinds) {
            visitList(level, kind, [&](const auto& list) {
                std::ranges::for_each(list, [&](const auto& object) { folders.emplace_back(folderOf(object)); });
            });
        }
    }
    return folders;
}

std::size_t OutlinerModel::addFolder(const std::string& level, const QString& path) {
    constexpr qsizetype mostDepth = 32;
    const QStringList names = path.split('/', Qt::SkipEmptyParts);
    std::size_t row = addRow({level}, 0);
    for (qsizetype depth = 1; depth <= std::min(names.size(), mostDepth); ++depth) {
        row = addRow({level, ObjectKind::Level, names.first(depth).join('/').toStdString()}, row);
    }
    return row;
}

void OutlinerModel::addLevel(const Level& level) {
    const auto matches = [this](const QString& text) {
        return std::ranges::all_of(words_,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    if (matches(fromUtf8(level.id))) {
        addRow({level.id}, 0);
    }
    std::map<std::string_view, std::vector<ObjectKey>> filed;
    for (const ObjectKind kind : kindsInMenuOrder()) {
        const QString around = fromUtf8(level.id) + ' ' + listTitle(kind) + ' ';
        std::size_t list = 0;
        visitList(level, kind, [&](const auto& objects) {
            for (const auto& object : objects) {
                const std::string_view folder = folderOf(object);
                if (isSearching() && !matches(around + fromUtf8(folder) + ' ' + fromUtf8(object.id))) {
                    continue;
                }
                if (folder.find_first_not_of('/') != std::string_view::npos) {
                    filed[folder].push_back({level.id, kind, object.id});
                } else {
                    list = list != 0 ? list : addRow({level.id, kind}, addRow({level.id}, 0));
                    addRow({level.id, kind, object.id}, list);
                }
            }
        });
    }
    // All folders come first, so that a folder lists its subfolders above its objects.
    std::map<std::string_view, std::size_t> folderRows;
    for (const auto& [folder, keys] : filed) {
        folderRows[folder] = addFolder(level.id, fromUtf8(folder));
    }
    for (auto& [folder, keys] : filed) {
        for (ObjectKey& key : keys) {
            addRow(std::move(key), folderRows[folder]);
        }
    }
}

bool OutlinerModel::isList(const QModelIndex& index) const {
    return keyAt(index).kind != ObjectKind::Level && keyAt(index).id.empty();
}

bool OutlinerModel::isFolder(const QModelIndex& index) const {
    return keyAt(index).kind == ObjectKind::Level && !keyAt(index).id.empty();
}

bool OutlinerModel::allObjects(std::size_t row, const std::function<bool(const ObjectKey&)>& test) const {
    const ObjectKey& key = rows_[row].key;
    if (key.kind != ObjectKind::Level && !key.id.empty()) {
        return test(key);
    }
    return std::ranges::all_of(rows_[row].children, [&](std::size_t child) { return allObjects(child, test); });
}

std::vector<ObjectKey> OutlinerModel::objectsAt(const QModelIndex& index) const {
    std::vector<ObjectKey> keys;
    allObjects(index.internalId(), [&](const ObjectKey& key) {
        keys.push_back(key);
        return true;
    });
    return keys;
}

bool OutlinerModel::toggleMark(const QModelIndex& index) {
    const bool hasMark = index.column() > NameColumn && index.parent().isValid();
    if (hasMark) {
        authoring_.marks().toggle(markOf(index.column()), objectsAt(index));
    }
    return hasMark;
}

QVariant OutlinerModel::markData(const QModelIndex& index, int role) const {
    if (!index.parent().isValid() || (role != Qt::DecorationRole && role != Qt::ToolTipRole)) {
        return {};
    }
    const Mark mark = markOf(index.column());
    const bool on =
        allObjects(index.internalId(), [&](const ObjectKey& key) { return authoring_.marks().has(mark, key); });
    if (role == Qt::ToolTipRole) {
        return mark == Mark::Hidden ? tr("Hide or show") : tr("Lock or unlock");
    }
    return themeIcon(mark == Mark::Locked ? (on ? "lock" : "unlocked") : (on ? "hidden" : "eye"),
                     on ? colors::warning : colors::faint);
}

QModelIndex OutlinerModel::indexOfRow(std::size_t row) const {
    return row == 0 ? QModelIndex() : createIndex(rows_[row].place, 0, row);
}

QModelIndex OutlinerModel::indexOf(const ObjectKey& key) const {
    const auto found = rowOfKey_.find(key);
    return indexOfRow(found == rowOfKey_.end() ? 0 : found->second);
}

QModelIndex OutlinerModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, rows_[parent.internalId()].children[row])
                                         : QModelIndex();
}

QModelIndex OutlinerModel::parent(const QModelIndex& child) const {
    return indexOfRow(rows_[child.internalId()].parent);
}

int OutlinerModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : static_cast<int>(rows_[parent.internalId()].children.size());
}

QVariant OutlinerModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || authoring_.project() == nullptr) {
        return {};
    }
    if (index.column() != NameColumn) {
        return markData(index, role);
    }
    const ObjectKey& key = keyAt(index);
    if (isFolder(index)) {
        return role == Qt::DisplayRole      ? QVariant(fromUtf8(key.id).section('/', -1))
               : role == Qt::DecorationRole ? QVariant(themeIcon("folder", colors::muted))
                                            : QVariant();
    }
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
    Qt::ItemFlags flags = Qt::ItemIsEnabled;
    flags.setFlag(Qt::ItemIsSelectable, !isList(index));
    return flags.setFlag(Qt::ItemIsEditable, !isList(index) && !isFolder(index) && index.column() == NameColumn);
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
