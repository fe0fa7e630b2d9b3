#include "editor/ui/episodes/episode_table.h"

#include "editor/ui/episodes/compact_table.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QTimer>

namespace waygate {

EpisodeTable::EpisodeTable(EditorContext& context, Width width)
    : context_(context), width_(width), model_(new EpisodeModel(this)) {
    setObjectName(width == Width::Wide ? "episodeTable" : "debugEpisodes");
    setAccessibleName(tr("Episodes"));
    setModel(model_);
    makeCompact(this);
    horizontalHeader()->setSortIndicator(EpisodeModel::Time, Qt::AscendingOrder);
    setSortingEnabled(width == Width::Wide);
    horizontalHeader()->setVisible(width == Width::Wide);
    const auto choose = [this](const QModelIndex& index) {
        if (index.isValid() && !selecting_) {
            context_.selectEpisode(model_->episodeAt(index.row()));
        }
    };
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [choose](const QItemSelection& selected) { choose(selected.indexes().value(0)); });
    connect(this, &QTableView::activated, this, choose);
    connect(model_, &QAbstractItemModel::modelReset, this, &EpisodeTable::showSelection);
    connect(&context, &EditorContext::sessionChanged, this, &EpisodeTable::showSession);
    connect(&context, &EditorContext::selectionChanged, this, &EpisodeTable::showSelection);
    showSession(SessionChange::Replaced);
}

void EpisodeTable::setFilter(EpisodeModel::Filter filter) {
    filter_ = filter;
    showRows();
}

void EpisodeTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    revealSelection();
}

/// Later, when what stands above the table has taken its room.
void EpisodeTable::revealSelection() {
    QTimer::singleShot(0, this, [this] { scrollTo(currentIndex()); });
}

void EpisodeTable::showSession(SessionChange change) {
    const QScopedValueRollback guard(growing_, change == SessionChange::Grew);
    const bool hadRows = model_->rowCount() > 0;
    showRows();
    if (!growing_ || !hadRows) {
        if (width_ == Width::Wide) {
            fitColumns(this, 170);
        } else {
            resizeColumnsToContents();
            setColumnWidth(EpisodeModel::Findings, 24);
        }
        revealSelection();
    }
}

void EpisodeTable::showRows() {
    using enum EpisodeModel::Column;
    model_->show(context_.shareSession(), filter_);
    for (int column = 0; column < ColumnCount; ++column) {
        const bool leftOut =
            width_ == Width::Narrow && (column == LoggedAt || column == Path || column == Duration || column == Ending);
        setColumnHidden(column, leftOut || model_->isIdle(column));
    }
}

void EpisodeTable::showSelection() {
    const QScopedValueRollback guard(selecting_, true);
    // A session that grows must not pull the table back to the chosen row.
    setAutoScroll(!growing_);
    const std::optional<std::size_t> episode = context_.episodeIndex();
    const int row = episode ? model_->rowOf(*episode) : -1;
    if (row < 0) {
        clearSelection();
    } else if (!selectionModel()->isRowSelected(row)) {
        setCurrentIndex(
            model_->index(row, model_->isIdle(EpisodeModel::Time) ? EpisodeModel::LoggedAt : EpisodeModel::Time));
    }
    setAutoScroll(true);
}

} // namespace waygate
