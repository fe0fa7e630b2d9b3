#include "editor/ui/live/game_table.h"

#include "editor/base/translation.h"
#include "editor/ui/theme/colors.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"

#include <QLocale>

namespace waygate {
namespace {

bool needsAttention(const LiveGame& game, int column) {
    switch (column) {
    case GameTableModel::StateColumn: return game.state == LiveGame::State::Silent;
    case GameTableModel::DroppedColumn: return game.droppedEvents > 0;
    case GameTableModel::BadColumn: return game.badLines > 0;
    case GameTableModel::NoteColumn: return !game.pushProblem.empty() || !game.lastProblem.empty();
    default: return false;
    }
}

} // namespace

void GameTableModel::setGames(const std::vector<LiveGame>& games) {
    if (games.size() != games_.size()) {
        beginResetModel();
        games_ = games;
        endResetModel();
    } else if (games != games_) {
        games_ = games;
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    }
}

int GameTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(games_.size());
}

int GameTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QString GameTableModel::noteText(const LiveGame& game) {
    QStringList notes;
    if (game.pipedLog) {
        notes.append(tr("A piped log"));
    } else if (game.pushSent != game.pushAnswered) {
        notes.append(tr("Push not answered yet"));
    } else if (game.pushSent > 0) {
        notes.append(game.pushProblem.empty() ? tr("Push %1 taken").arg(game.pushAnswered)
                                              : tr("Push turned down: %1").arg(fromUtf8(game.pushProblem)));
    }
    if (game.state == LiveGame::State::Gone && !game.saidFarewell) {
        notes.append(tr("No record_ended, so its last events may be lost"));
    }
    if (game.connections > 1) {
        notes.append(tr("Reconnections: %1").arg(game.connections - 1));
    }
    if (!game.lastProblem.empty()) {
        notes.append(toQString(game.lastProblem));
    }
    return notes.join(" · ");
}

QString GameTableModel::cellText(const LiveGame& game, int column) {
    const auto number = [](std::int64_t count) { return QLocale().toString(static_cast<qlonglong>(count)); };
    switch (column) {
    case PlayerColumn: return fromUtf8(game.player);
    case AddressColumn: return fromUtf8(game.address);
    case StateColumn: return QStringList{tr("Connected"), tr("Silent"), tr("Gone")}.at(static_cast<int>(game.state));
    case EventsColumn: return number(game.events);
    case DroppedColumn: return number(game.droppedEvents);
    case BadColumn: return number(game.badLines);
    default: return noteText(game);
    }
}

QVariant GameTableModel::data(const QModelIndex& index, int role) const {
    const LiveGame& game = games_[index.row()];
    switch (role) {
    case Qt::DisplayRole: return cellText(game, index.column());
    case Qt::ToolTipRole: return plainToolTip(cellText(game, index.column()));
    case Qt::DecorationRole:
        return index.column() == PlayerColumn ? themeIcon(game.pipedLog ? "logs" : "player", playerColor(index.row()))
                                              : QVariant();
    case Qt::ForegroundRole:
        if (needsAttention(game, index.column())) {
            return colors::warning;
        }
        return game.state == LiveGame::State::Gone ? colors::muted : colors::text;
    default: return {};
    }
}

QVariant GameTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
        return {};
    }
    return QStringList{tr("Game"), tr("From"), tr("State"), tr("Events"), tr("Dropped"), tr("Bad lines"), tr("Notes")}
        .value(section);
}

} // namespace waygate
