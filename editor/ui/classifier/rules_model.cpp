#include "editor/ui/classifier/rules_model.h"

#include "editor/base/translation.h"
#include "editor/logs/rules/rule_edits.h"
#include "editor/ui/theme/colors.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"

namespace waygate {

RulesModel::RulesModel(LogDesk& desk, QObject* parent) : QAbstractTableModel(parent), desk_(desk) {
    // Queued, since an edit arrives from inside one of the view's editors.
    connect(&desk, &LogDesk::rulesChanged, this, &RulesModel::showRules, Qt::QueuedConnection);
    connect(&desk, &LogDesk::logsChanged, this, &RulesModel::showRules);
    showRules();
}

void RulesModel::showRules() {
    const std::shared_ptr<const LogSet> logs = desk_.logs();
    const bool counted = logs && logs->matcher->projectRules() == desk_.rules();
    const auto matcher = counted ? logs->matcher : std::make_shared<const RuleMatcher>(desk_.rules());
    std::vector<Row> rows;
    for (std::size_t rule = 0; rule < matcher->rules().size(); ++rule) {
        for (std::size_t prefix = 0; prefix < matcher->rules()[rule].patterns.size(); ++prefix) {
            rows.push_back({rule, prefix});
        }
    }
    const bool sameRows =
        matcher_ && rows == rows_ && matcher->projectRules().rules.size() == matcher_->projectRules().rules.size();
    if (!sameRows) {
        beginResetModel();
    }
    matcher_ = matcher;
    counted_ = counted;
    health_ = healthOfRules(*matcher, counted ? std::span(logs->logs) : std::span<const ClientLog>());
    rows_ = std::move(rows);
    if (sameRows) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    } else {
        endResetModel();
    }
}

void RulesModel::remove(int row) {
    const Row place = rows_[static_cast<std::size_t>(row)];
    const EffectiveRule& rule = matcher_->rules()[place.rule];
    if (!rule.projectIndex && rule.patterns.size() == 1) {
        emit refused(tr("A built-in rule cannot be removed. Edit its prefix to replace it."));
        return;
    }
    edit(place, [place](LogRule& edited) {
        edited.prefixes.erase(edited.prefixes.begin() + static_cast<std::ptrdiff_t>(place.prefix));
        return Status(Done{});
    });
}

int RulesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int RulesModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant RulesModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Row row = rows_[static_cast<std::size_t>(index.row())];
    const int column = index.column();
    const bool own = matcher_->rules()[row.rule].projectIndex.has_value();
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole: return textOf(row, column);
    case Qt::ToolTipRole: return plainToolTip(helpOf(row, column));
    case Qt::ForegroundRole:
        return own || health_[row.rule].prefixes[row.prefix].hits > 0 ? colors::text : colors::muted;
    case Qt::DecorationRole:
        return column == Hits && !warningOf(row).isEmpty() ? severityIcon(Severity::Warning) : QVariant();
    case Qt::TextAlignmentRole:
        return static_cast<int>((column == Hits ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    default: return {};
    }
}

QVariant RulesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const QStringList titles{tr("Event"), tr("Hits"), tr("Prefix"), tr("Fields"), tr("When"), tr("Owners"), tr("Note")};
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? QVariant(titles.value(section)) : QVariant();
}

Qt::ItemFlags RulesModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable,
                                                     index.column() >= Prefix && index.column() <= Owners);
}

bool RulesModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) || value == data(index, role)) {
        return false;
    }
    const Row row = rows_[static_cast<std::size_t>(index.row())];
    const std::string text = value.toString().toStdString();
    return edit(row, [&](LogRule& rule) -> Status {
        if (index.column() == Prefix) {
            rule.prefixes[row.prefix] = text;
            return Done{};
        }
        const auto pairs = parsePairs(text);
        if (!pairs) {
            return pairs.error();
        }
        (index.column() == Fields ? rule.fields : index.column() == When ? rule.when : rule.owners) = *pairs;
        return Done{};
    });
}

QString RulesModel::textOf(Row row, int column) const {
    const EffectiveRule& effective = matcher_->rules()[row.rule];
    const LogRule rule =
        effective.projectIndex ? matcher_->projectRules().rules[*effective.projectIndex] : builtInRule(effective.kind);
    switch (column) {
    case EventName: return fromUtf8(rule.event);
    case Hits:
        return counted_ ? QString::number(health_[row.rule].prefixes[row.prefix].hits)
                        : QString(desk_.logs() ? "…" : "");
    case Prefix: return fromUtf8(rule.prefixes[row.prefix]);
    case Fields: return fromUtf8(pairsText(rule.fields));
    case When: return fromUtf8(pairsText(rule.when));
    case Owners: return fromUtf8(pairsText(rule.owners));
    default: break;
    }
    const QString warning = warningOf(row);
    return warning.isEmpty() && !effective.projectIndex ? tr("built in") : warning;
}

QString RulesModel::warningOf(Row row) const {
    const PrefixHealth& health = health_[row.rule].prefixes[row.prefix];
    if (health.shadowedBy) {
        return tr("shadowed by %1").arg(fromUtf8(matcher_->rules()[*health.shadowedBy].rule.event));
    }
    return counted_ && health_[row.rule].hits == 0 && matcher_->rules()[row.rule].projectIndex ? tr("never hit")
                                                                                               : QString();
}

QString RulesModel::helpOf(Row row, int column) const {
    QStringList keys;
    for (const Field field : specOf(matcher_->rules()[row.rule].kind).fields) {
        keys << fromUtf8(specOf(field).key);
    }
    switch (column) {
    case Prefix: return tr("%1\nHow the message begins. {name} captures a value.").arg(textOf(row, column));
    case Fields:
        return tr("The event's field, then the line's key, as in \"owner: tag\". This event has: %1")
            .arg(keys.join(", "));
    case When: return tr("A key of the line and the value that it must have, as in \"visible: true\".");
    case Owners: return tr("The game's name for an owner of black, then ours, as in \"TP: teleport, Fall: reborn\".");
    default: return textOf(row, Note);
    }
}

bool RulesModel::edit(Row row, const std::function<Status(LogRule&)>& change) {
    const EffectiveRule& effective = matcher_->rules()[row.rule];
    LogRules rules = matcher_->projectRules();
    Status status = change(effective.projectIndex ? rules.rules[*effective.projectIndex]
                                                  : rules.rules.emplace_back(builtInRule(effective.kind)));
    std::erase_if(rules.rules, [](const LogRule& rule) { return rule.prefixes.empty(); });
    status = status ? desk_.setRules(rules) : status;
    if (!status) {
        emit refused(toQString(status.error()));
    }
    return static_cast<bool>(status);
}

} // namespace waygate
