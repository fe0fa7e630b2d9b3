#include "editor/ui/episodes/episode_model.h"

#include "editor/base/clock_text.h"
#include "editor/base/translation.h"
#include "editor/logs/set/log_lines.h"
#include "editor/report/report_parts.h"
#include "editor/session/model/ranking.h"
#include "editor/session/model/verdict.h"
#include "editor/ui/context/term_text.h"
#include "editor/ui/theme/colors.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"

#include <QDateTime>
#include <QTimeZone>

namespace waygate {

void EpisodeModel::show(SharedSession session, Filter filter) {
    beginResetModel();
    session_ = std::move(session);

    rows_.clear();
    for (std::size_t index = 0; session_ && index < session_->report().episodes.size(); ++index) {
        const Episode& episode = session_->report().episodes[index];
        if ((!filter.path || (episode.kind == Mover::Teleport && episode.maskPath == filter.path)) &&
            (!filter.withFindings || !episode.findings.empty())) {
            rows_.push_back(index);
        }
    }
    sortRows();
    endResetModel();
}

bool EpisodeModel::isIdle(int column) const {
    const bool fromLogs = session_ && session_->logs();
    return (column == LoggedAt && !fromLogs) || (column == Time && fromLogs && spansDays()) ||
           (column == Player && session_ && session_->recording().sources.size() == 1);
}

int EpisodeModel::rowOf(std::size_t episode) const {
    const auto found = std::ranges::find(rows_, episode);
    return found == rows_.end() ? -1 : static_cast<int>(found - rows_.begin());
}

int EpisodeModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int EpisodeModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant EpisodeModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || episodeAt(index.row()) >= session_->report().episodes.size()) {
        return {};
    }
    const Episode& episode = session_->report().episodes[episodeAt(index.row())];
    const int column = index.column();
    if (role == Qt::DisplayRole) {
        return textOf(episode, column);
    }
    if (role == Qt::ToolTipRole) {
        return plainToolTip(column == Findings ? textOf(episode, column) : toQString(verdictOf(episode)));
    }
    if (role != Qt::DecorationRole) {
        return {};
    }
    if (const std::optional<Severity> severity =
            column == Findings ? severityOf(episode, session_->report()) : std::nullopt) {
        return severityIcon(*severity);
    }
    if (column == Path && episode.maskPath) {
        return maskPathIcon(*episode.maskPath);
    }
    return column == Kind ? QVariant(episodeIcon(episode.kind)) : QVariant();
}

QVariant EpisodeModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const QStringList titles{tr("Time"),     tr("Logged at"), tr("Player"),  tr("Kind"), tr("Mask path / map"),
                             tr("Duration"), tr("Outcome"),   tr("Findings")};
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? QVariant(titles.value(section)) : QVariant();
}

void EpisodeModel::sort(int column, Qt::SortOrder order) {
    beginResetModel();
    sortColumn_ = column;
    sortOrder_ = order;
    sortRows();
    endResetModel();
}

QString EpisodeModel::textOf(const Episode& episode, int column) const {
    switch (column) {
    case Time: return fromUtf8(clockText(episode.startMs));
    case LoggedAt: return loggedAt(episode);
    case Player: return fromUtf8(session_->playerName(episode.source));
    case Kind: return episode.reason.empty() ? termText(episode.kind) : fromUtf8(episode.reason);
    case Path: return episode.maskPath ? termText(*episode.maskPath) : fromUtf8(episode.map).section('/', -1);
    case Duration:
        return episode.endMs && episode.outcome != Outcome::Unknown ? toQString(durationWords(*episode.durationMs()))
                                                                    : QString();
    case Ending: return termText(episode.outcome);
    default: break;
    }
    return fromUtf8(joinedWith(findingTermsOf(session_->report(), episode, qtTranslator()), ", "));
}

/// By the log's own clock, which is what a bug report quotes.
QString EpisodeModel::loggedAt(const Episode& episode) const {
    const LogHit* hit = session_->logs() && !episode.evidence.empty()
                            ? hitAtLine(session_->logs()->logs[episode.source], episode.evidence.front().line)
                            : nullptr;
    if (hit == nullptr || hit->clock == LogClock::None) {
        return {};
    }
    const Millis stampMs = hit->event.timeMs + episode.startMs - episode.evidence.front().timeMs;
    return QDateTime::fromMSecsSinceEpoch(stampMs, QTimeZone::utc())
        .toString(spansDays() && hit->clock == LogClock::Engine ? "yyyy-MM-dd hh:mm:ss" : "hh:mm:ss");
}

bool EpisodeModel::spansDays() const {
    return session_->replay().endMs() > std::chrono::milliseconds(std::chrono::days(1)).count();
}

void EpisodeModel::sortRows() {
    std::vector<std::tuple<Millis, QString, std::size_t>> keyed;
    for (const std::size_t row : rows_) {
        const Episode& episode = session_->report().episodes[row];
        const std::optional<Severity> severity =
            sortColumn_ == Findings ? severityOf(episode, session_->report()) : std::nullopt;
        const Millis number = sortColumn_ == Duration ? episode.durationMs().value_or(neverMs)
                              : severity              ? -1 - static_cast<Millis>(*severity)
                                                      : 0;
        keyed.emplace_back(
            number, sortColumn_ == Time || sortColumn_ == Duration ? QString() : textOf(episode, sortColumn_), row);
    }
    std::ranges::sort(keyed);
    std::ranges::transform(keyed, rows_.begin(), [](const auto& each) { return std::get<std::size_t>(each); });
    if (sortOrder_ == Qt::DescendingOrder) {
        std::ranges::reverse(rows_);
    }
}

} // namespace waygate
