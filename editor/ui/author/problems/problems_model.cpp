#include "editor/ui/author/problems/problems_model.h"

#include "editor/base/translation.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"

namespace waygate {

ProblemsModel::ProblemsModel(const ProblemFeed& feed, QObject* parent) : QAbstractTableModel(parent), feed_(feed) {
    connect(&feed, &ProblemFeed::changed, this, &ProblemsModel::reload);
    reload();
}

void ProblemsModel::setSearch(const QString& text) {
    search_ = text.trimmed();
    reload();
}

void ProblemsModel::reload() {
    beginResetModel();
    problems_.clear();
    std::ranges::copy_if(feed_.problems(), std::back_inserter(problems_), [this](const Problem& problem) {
        return search_.isEmpty() ||
               (placeOf(problem.subject) + ' ' + fromUtf8(problem.code) + ' ' + toQString(problem.message))
                   .contains(search_, Qt::CaseInsensitive);
    });
    endResetModel();
}

QString ProblemsModel::placeOf(const ProblemSubject& subject) {
    using Kind = ProblemSubject::Kind;
    switch (subject.kind) {
    case Kind::Project: return subject.id.empty() ? tr("Project") : fromUtf8(subject.id);
    case Kind::Constants: return tr("Constants");
    case Kind::Reasons: return tr("Reason %1").arg(fromUtf8(subject.id));
    case Kind::Scenario: return tr("Scenario %1").arg(fromUtf8(subject.id));
    case Kind::Level: return fromUtf8(subject.level);
    default: return fromUtf8(subject.level + " / " + subject.id);
    }
}

int ProblemsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(problems_.size());
}

int ProblemsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ProblemsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Problem& problem = problems_[index.row()];
    const QString fix = problem.fix ? toQString(problem.fix->label) : QString();
    if (index.column() == FixColumn) {
        switch (problem.fix ? role : Qt::UserRole) {
        case Qt::DisplayRole: return fix;
        case Qt::ToolTipRole: return plainToolTip(fix);
        case Qt::DecorationRole: return themeIcon("fix", colors::accent);
        case Qt::ForegroundRole: return colors::accent;
        default: return {};
        }
    }
    switch (role) {
    case Qt::DisplayRole: return index.column() == ObjectColumn ? placeOf(problem.subject) : toQString(problem.message);
    case Qt::ToolTipRole: return plainToolTip(toQString(problem.message) + "\n" + fromUtf8(problem.code));
    case Qt::DecorationRole:
        return index.column() == ObjectColumn ? QVariant(severityIcon(problem.severity)) : QVariant();
    default: return {};
    }
}

QVariant ProblemsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole
               ? QVariant(QStringList{tr("Where"), tr("Problem"), tr("Click to Fix")}.value(section))
               : QVariant();
}

} // namespace waygate
