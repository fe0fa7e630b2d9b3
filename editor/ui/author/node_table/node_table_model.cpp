#include "editor/ui/author/node_table/node_table_model.h"

#include "editor/base/job.h"
#include "editor/base/translation.h"
#include "editor/project/field_words.h"
#include "editor/project/project_schemas.h"
#include "editor/sim/simulation.h"
#include "editor/ui/context/term_text.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "runtime/fields/extra_values.h"

namespace waygate {
namespace {

/// Results arrive in portions, so that a large table fills in as one watches.
constexpr std::size_t nodesPerJob = 400;

std::vector<const ConfigField*> extraNodeFields(const Project* project) {
    std::vector<const ConfigField*> fields;
    for (const ConfigField& field :
         (project != nullptr ? schemaOf(*project, ObjectKind::Node) : schemaOf<Node>()).fields) {
        if (field.group() == extraKey) {
            fields.push_back(&field);
        }
    }
    return fields;
}

} // namespace

NodeTableModel::NodeTableModel(Authoring& authoring, QObject* parent)
    : TableModel({}, parent), authoring_(authoring), job_(authoring.context().jobs()) {
    connect(&authoring, &Authoring::edited, this, &NodeTableModel::follow);
    connect(&authoring.context(), &EditorContext::worldsChanged, this, &NodeTableModel::followWorlds);
    reload();
}

const ConfigField* NodeTableModel::fieldAt(int column) const {
    switch (column) {
    case Kind: return &fieldOf<Node>("kind");
    case ReasonName: return &fieldOf<Node>("reason");
    case Leave: return &fieldOf<Node>("show_info.leave");
    case Enter: return &fieldOf<Node>("show_info.enter");
    default: return column >= FirstExtra ? extraFields_[column - FirstExtra] : nullptr;
    }
}

QModelIndex NodeTableModel::indexOf(const ObjectKey& key) const {
    const auto found = rowOfKey_.find(key);
    return found == rowOfKey_.end() ? QModelIndex() : index(found->second, 0);
}

void NodeTableModel::setWatched(bool watched) {
    watched_ = watched;
    simulate();
}

void NodeTableModel::reload() {
    beginResetModel();
    extraFields_ = extraNodeFields(authoring_.project());
    QStringList titles{tr("Node"),  tr("Level"),     tr("Kind"), tr("Reason"), tr("Leave"),
                       tr("Enter"), tr("Mask Path"), tr("Flow"), tr("Takes")};
    for (const ConfigField* field : extraFields_) {
        titles << toQString(field->label);
    }
    setTitles(titles);
    std::vector<Row> old = std::exchange(rows_, {});
    const std::map<ObjectKey, int> oldRows = std::exchange(rowOfKey_, {});
    for (const Level& level :
         authoring_.project() != nullptr ? std::span(authoring_.project()->levels) : std::span<const Level>()) {
        for (const Node& node : level.nodes) {
            const ObjectKey key{level.id, ObjectKind::Node, node.id};
            const auto known = oldRows.find(key);
            rowOfKey_.emplace(key, rows_.size());
            rows_.push_back(known != oldRows.end() && old[known->second].node == node ? std::move(old[known->second])
                                                                                      : Row{key, node, {}});
        }
    }
    endResetModel();
}

void NodeTableModel::follow(const Changes& changes) {
    if (!changes.reshapedLevels.empty() || !changes.wholeLevels.empty() ||
        extraFields_ != extraNodeFields(authoring_.project())) {
        reload();
    } else if (!changes.objects.empty()) {
        int first = rowCount();
        int last = -1;
        int row = 0;
        for (const Level& level : authoring_.project()->levels) {
            for (const Node& node : level.nodes) {
                if (rows_[row].node != node) {
                    rows_[row] = {rows_[row].key, node, {}};
                    first = std::min(first, row);
                    last = row;
                }
                ++row;
            }
        }
        if (first <= last) {
            emit dataChanged(index(first, 0), index(last, columnCount() - 1));
        }
    }
    const auto bearsOnAll = [](const ObjectKey& key) { return key.kind == ObjectKind::Level; };
    const bool all = changes.constants || changes.reasons || !changes.wholeLevels.empty() ||
                     std::ranges::any_of(changes.objects, bearsOnAll);
    for (Row& row : rows_) {
        // An exit depends on its entrance.
        row.stale = row.stale || all || !row.node.target;
    }
    job_.cancel();
    due_.start();
}

void NodeTableModel::followWorlds() {
    std::vector<std::shared_ptr<const CollisionWorld>> worlds;
    for (const Level& level :
         authoring_.project() != nullptr ? std::span(authoring_.project()->levels) : std::span<const Level>()) {
        worlds.push_back(authoring_.context().worlds().share(level.id));
    }
    if (std::exchange(worlds_, worlds) != worlds) {
        std::ranges::for_each(rows_, [](Row& row) { row.stale = true; });
        job_.cancel();
    }
    due_.start();
}

void NodeTableModel::simulate() {
    const EditorContext& context = authoring_.context();
    std::vector<ObjectKey> keys;
    for (const Row& row : rows_) {
        if (row.stale && keys.size() < nodesPerJob) {
            keys.push_back(row.key);
        }
    }
    if (keys.empty() || !watched_ || job_.isRunning() || !context.worldsAreCurrent()) {
        return;
    }
    using Trials = std::vector<std::shared_ptr<const Result<NodeTrial>>>;
    job_.start(
        tr("Trying the nodes"),
        [keys, project = context.projectSnapshot(), worlds = context.worlds()](const JobControl& job) {
            Trials trials(keys.size());
            forEachInParallel(keys.size(), {.stop = job.stop}, [&](std::size_t at) {
                trials[at] = std::make_shared<const Result<NodeTrial>>(tryNode(*project, worlds, keys[at]));
            });
            return trials;
        },
        [this, keys](const Trials& trials) {
            for (std::size_t at = 0; at < keys.size(); ++at) {
                Row& row = rows_[rowOfKey_.at(keys[at])];
                row.trial = trials[at];
                row.stale = false;
            }
            emit dataChanged(index(rowOfKey_.at(keys.front()), Path), index(rowOfKey_.at(keys.back()), Duration));
            simulate();
        });
}

QString NodeTableModel::textOf(const Row& row, int column) const {
    if (column >= FirstExtra) {
        return fromUtf8(typedValue(*fieldAt(column), fieldAt(column)->get(&row.node))).simplified();
    }
    const auto shown = [](std::optional<ShowType> type) { return type ? termText(*type) : tr("default (fly)"); };
    switch (column) {
    case Id: return fromUtf8(row.key.id);
    case LevelId: return fromUtf8(row.key.level);
    case Kind: return termText(row.node.kind);
    case ReasonName: return fromUtf8(reasonOf(row.node));
    case Leave: return shown(row.node.showInfo.leave);
    case Enter: return shown(row.node.showInfo.enter);
    default: break;
    }
    if (!row.trial || !*row.trial) {
        return column != Path ? QString() : row.trial ? tr("cannot run") : QStringLiteral("…");
    }
    const Episode& episode = (*row.trial)->episode;
    if (column == Path) {
        return termText(episode.maskPath.value_or(MaskPath::Unknown));
    }
    if (column == FlowName) {
        return episode.flow ? termText(*episode.flow) : QString();
    }
    return episode.endMs ? tr("%1 s").arg(static_cast<double>(*episode.durationMs()) / 1000, 0, 'f', 1) : tr("stuck");
}

QVariant NodeTableModel::cell(int rowIndex, int column, int role) const {
    const Row& row = rows_[rowIndex];
    const NodeTrial* trial = row.trial && *row.trial ? &**row.trial : nullptr;
    if (role == sortRole && column == Duration) {
        return static_cast<qlonglong>(trial != nullptr ? trial->episode.durationMs().value_or(neverMs) : -1);
    }
    if (role == sortRole && column >= FirstExtra &&
        (fieldAt(column)->type == ConfigType::Number || fieldAt(column)->type == ConfigType::Integer)) {
        return textOf(row, column).toDouble();
    }
    if (role == Qt::ToolTipRole && column >= FirstExtra) {
        return plainToolTip(textOf(row, column));
    }
    if (role == Qt::DisplayRole || role == sortRole) {
        return textOf(row, column);
    }
    if (role == Qt::DecorationRole && column == Id) {
        return nodeIcon(row.node.kind);
    }
    if (role == Qt::DecorationRole && column == Path && trial != nullptr) {
        return maskPathIcon(trial->episode.maskPath.value_or(MaskPath::Unknown));
    }
    if (role == Qt::ToolTipRole && column == Path && row.trial && trial == nullptr) {
        return plainToolTip(toQString(row.trial->error().cause));
    }
    if (role == Qt::ForegroundRole && column >= Path && column <= Duration && row.trial &&
        (trial == nullptr || trial->isStuck())) {
        return colors::error;
    }
    if (const ConfigField* field = fieldAt(column); role == Qt::ForegroundRole && field != nullptr && column != Kind &&
                                                    field->get(&row.node) == field->defaultValue) {
        return colors::muted;
    }
    return {};
}

} // namespace waygate
