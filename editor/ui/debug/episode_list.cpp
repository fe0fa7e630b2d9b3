#include "editor/ui/debug/episode_list.h"

#include "editor/base/translation.h"
#include "editor/session/model/verdict.h"
#include "editor/ui/context/term_text.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/theme/widgets.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace waygate {
namespace {

enum EpisodeColumn { WhenColumn, WhatColumn, LengthColumn, EpisodeColumnCount };

} // namespace

void EpisodeListModel::setSession(std::shared_ptr<const EditorSession> session) {
    beginResetModel();
    session_ = std::move(session);
    rows_.clear();
    if (session_) {
        const Report& report = session_->report();
        std::size_t nextFinding = 0;
        const auto addLooseFindingsBefore = [&](Millis timeMs) {
            for (; nextFinding < report.findings.size() && report.findings[nextFinding].atMs.value_or(0) < timeMs;
                 ++nextFinding) {
                if (!report.findings[nextFinding].episode) {
                    rows_.push_back({true, nextFinding});
                }
            }
        };
        for (std::size_t index = 0; index < report.episodes.size(); ++index) {
            addLooseFindingsBefore(report.episodes[index].startMs);
            rows_.push_back({false, index});
            for (const std::size_t finding : report.episodes[index].findings) {
                rows_.push_back({true, finding});
            }
        }
        addLooseFindingsBefore(neverMs);
    }
    endResetModel();
}

int EpisodeListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int EpisodeListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : EpisodeColumnCount;
}

QVariant EpisodeListModel::episodeData(const Episode& episode, int column, int role) const {
    if (role == Qt::ToolTipRole) {
        return plainToolTip(toQString(verdictOf(episode)));
    }
    if (role == Qt::DecorationRole && column == WhatColumn) {
        return episodeIcon(episode.kind, playerColor(episode.source));
    }
    if (role == Qt::DecorationRole && column == LengthColumn && episode.maskPath) {
        return maskPathIcon(*episode.maskPath);
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (column == WhenColumn) {
        return clockText(episode.startMs).chopped(2);
    }
    if (column == LengthColumn) {
        return episode.durationMs() ? toQString(durationWords(*episode.durationMs())) : tr("open");
    }
    const QString what = episode.reason.empty() ? termText(episode.kind) : fromUtf8(episode.reason);
    return session_->recording().sources.size() > 1 ? session_->playerName(episode.source) + ": " + what : what;
}

QVariant EpisodeListModel::findingData(const Finding& finding, int column, int role) const {
    if (role == Qt::ToolTipRole) {
        return plainToolTip(toQString(finding.message));
    }
    if (column == WhenColumn && role == Qt::DisplayRole && finding.atMs) {
        return clockText(*finding.atMs).chopped(2);
    }
    if (column != WhatColumn) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole: return termText(finding.code);
    case Qt::DecorationRole: return severityIcon(finding.severity);
    case Qt::ForegroundRole: return severityColor(finding.severity);
    default: return {};
    }
}

QVariant EpisodeListModel::data(const QModelIndex& index, int role) const {
    const Row& row = rows_[index.row()];
    const Report& report = session_->report();
    if (role == Qt::ForegroundRole && index.column() != WhatColumn) {
        return colors::muted;
    }
    // A growing session's report may have changed since the rows were listed.
    if (row.isFinding) {
        return row.index < report.findings.size() ? findingData(report.findings[row.index], index.column(), role)
                                                  : QVariant();
    }
    return row.index < report.episodes.size() ? episodeData(report.episodes[row.index], index.column(), role)
                                              : QVariant();
}

EpisodeList::EpisodeList(EditorContext& context) : context_(context), model_(new EpisodeListModel(this)) {
    setObjectName("debugEpisodes");
    setAccessibleName(tr("Episodes"));
    setModel(model_);
    styleItemView(this);
    setAlternatingRowColors(false);
    setSelectionMode(SingleSelection);
    horizontalHeader()->hide();
    horizontalHeader()->setStretchLastSection(false);
    horizontalHeader()->setSectionResizeMode(WhatColumn, QHeaderView::Stretch);
    setColumnWidth(LengthColumn, 78);
    setStyleSheet("QTableView { padding-left: 5px; }");
    EmptyHint* hint = EmptyHint::over(this, "teleport", {});
    const auto reload = [this, hint] {
        const EditorSession* session = context_.session();
        hint->setText(session != nullptr ? tr("Nobody teleports, falls or travels in this session.")
                                         : tr("A session's teleports, rescues and findings are listed here."));
        model_->setSession(context_.shareSession());
        setColumnWidth(WhenColumn,
                       fontMetrics().horizontalAdvance(clockText(session != nullptr ? session->replay().endMs() : 0)));
        clearSpans();
        for (int row = 0; row < std::min(model_->rowCount(), 500); ++row) {
            if (model_->rows()[row].isFinding) {
                setSpan(row, WhatColumn, 1, 2);
            }
        }
        showSelection();
    };
    connect(&context, &EditorContext::sessionChanged, this, reload);
    connect(&context, &EditorContext::selectionChanged, this, &EpisodeList::showSelection);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& now) {
        if (!following_ && !now.isEmpty()) {
            choose(now.front().topLeft());
        }
    });
    connect(this, &QTableView::clicked, this, &EpisodeList::choose);
    reload();
}

void EpisodeList::choose(const QModelIndex& index) {
    const EpisodeListModel::Row row = model_->rows()[index.row()];
    if (row.isFinding) {
        context_.selectFinding(row.index);
    } else {
        context_.selectEpisode(row.index);
    }
}

void EpisodeList::showSelection() {
    const QScopedValueRollback guard(following_, true);
    const std::optional<std::size_t> index =
        context_.findingIndex() ? context_.findingIndex() : context_.episodeIndex();
    const auto& rows = model_->rows();
    const auto found = index
                           ? std::ranges::find(rows, EpisodeListModel::Row{context_.findingIndex().has_value(), *index})
                           : rows.end();
    if (found == rows.end()) {
        clearSelection();
    } else {
        setCurrentIndex(model_->index(static_cast<int>(found - rows.begin()), WhenColumn));
    }
}

} // namespace waygate
