#include "editor/ui/logs/clients_panel.h"

#include "editor/base/translation.h"
#include "editor/ui/episodes/compact_table.h"
#include "editor/ui/theme/colors.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/theme/widgets.h"

#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QToolBar>

namespace waygate {
namespace {

/// The timeline follows each step of the spin box.
class OffsetDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override {
        constexpr double mostOffsetMs = 1e13;
        auto* field = new NumberField(ClientsModel::tr("ms"), 0, parent);
        field->setRange(-mostOffsetMs, mostOffsetMs);
        field->setSingleStep(100);
        connect(field, &QDoubleSpinBox::valueChanged, this,
                [this, field] { emit const_cast<OffsetDelegate*>(this)->commitData(field); });
        return field;
    }
};

} // namespace

ClientsModel::ClientsModel(LogDesk& desk, QObject* parent) : QAbstractTableModel(parent), desk_(desk) {
    connect(&desk, &LogDesk::logsChanged, this, [this](SessionChange change) {
        if (change == SessionChange::Replaced) {
            beginResetModel();
            logs_ = desk_.logs();
            endResetModel();
        } else {
            logs_ = desk_.logs();
            emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
        }
    });
}

int ClientsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || !logs_ ? 0 : static_cast<int>(logs_->logs.size());
}

int ClientsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ClientsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const auto log = static_cast<std::size_t>(index.row());
    const int column = index.column();
    switch (role) {
    case Qt::DisplayRole: return textOf(log, column);
    case Qt::EditRole: return static_cast<double>(logs_->logs[log].offsetMs);
    case Qt::ToolTipRole:
        return plainToolTip(column == Offset ? tr("Added to this log's clock. Click to change it.")
                                             : textOf(log, column));
    case Qt::DecorationRole:
        return column == Player   ? themeIcon("player", playerColor(log))
               : column == Offset ? themeIcon("edit", colors::muted)
                                  : QVariant();
    default: return {};
    }
}

QVariant ClientsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const QStringList titles{tr("Player"),   tr("Clock offset"), tr("Based on"), tr("Lines"),
                             tr("Warnings"), tr("Errors"),       tr("Encoding"), tr("File")};
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? QVariant(titles.value(section)) : QVariant();
}

Qt::ItemFlags ClientsModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == Offset);
}

bool ClientsModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || index.column() != Offset) {
        return false;
    }
    const auto log = static_cast<std::size_t>(index.row());
    if (const Millis offsetMs = qRound64(value.toDouble()); offsetMs != logs_->logs[log].offsetMs || desk_.isBusy()) {
        desk_.setOffset(log, offsetMs);
    }
    return true;
}

QString ClientsModel::textOf(std::size_t log, int column) const {
    const ClientLog& client = logs_->logs[log];
    const auto count = [](std::int64_t number) { return QLocale().toString(static_cast<qlonglong>(number)); };
    switch (column) {
    case Player: return fromUtf8(client.player);
    case Offset: return tr("%1 ms").arg(count(client.offsetMs));
    case Grounds: return groundsOf(log);
    case Lines: return count(client.scan->tally.lines);
    case Warnings: return count(client.scan->tally.warnings);
    case Errors: return count(client.scan->tally.errors);
    case Encoding: return fromUtf8(nameOf(client.encoding()));
    default: return fromUtf8(client.file.name);
    }
}

QString ClientsModel::groundsOf(std::size_t log) const {
    if (desk_.hasOwnOffset(log)) {
        return tr("your value");
    }
    if (log == 0) {
        return tr("the reference");
    }
    const std::size_t shared = log < desk_.estimates().size() ? desk_.estimates()[log].sharedEvents : 0;
    return shared > 0 ? tr("shared events: %1").arg(shared) : tr("its own clock");
}

ClientsPanel::ClientsPanel(LogDesk& desk, QAction* addLogs) {
    auto* bar = new QToolBar;
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addAction(addLogs);
    bar->addAction(makeAction(this, "estimateOffsets", "clock", tr("Estimate the Offsets Again"), {},
                              [&desk] { desk.useEstimatedOffsets(); }));
    QTableView* table = compactTable("clientTable", new ClientsModel(desk, this));
    table->setItemDelegateForColumn(ClientsModel::Offset, new OffsetDelegate(table));
    table->setEditTriggers(QAbstractItemView::AllEditTriggers);
    // Unlike a stretched last section, this one also shrinks.
    table->horizontalHeader()->setStretchLastSection(false);
    table->horizontalHeader()->setSectionResizeMode(table->model()->columnCount() - 1, QHeaderView::Stretch);
    EmptyHint::over(table, "party", tr("Open several clients' logs to line them up on one timeline."));
    auto* skipped = new Banner;
    flushColumn(this, {bar, skipped, table});

    connect(table, &QTableView::clicked, this, [&desk](const QModelIndex& index) {
        if (desk.ownsSession()) {
            desk.context().setPlayer(static_cast<std::uint16_t>(index.row()));
        }
    });
    connect(&desk, &LogDesk::logsChanged, this, [&desk, table, skipped](SessionChange change) {
        if (change != SessionChange::Replaced) {
            return;
        }
        fitColumns(table, 170);
        table->setColumnWidth(ClientsModel::Offset, std::max(table->columnWidth(ClientsModel::Offset), 120));
        skipped->hide();
        if (const auto logs = desk.logs(); logs && !logs->unreadable.empty()) {
            const QString text = tr("Files left out: %1. The first: %2")
                                     .arg(logs->unreadable.size())
                                     .arg(toQString(logs->unreadable.front()));
            skipped->say(Banner::Kind::Warning, text);
            emit desk.context().noticed(text);
        }
    });
}

} // namespace waygate
