#include "editor/ui/debug/event_table.h"

#include "editor/base/clock_text.h"
#include "editor/base/translation.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/theme/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QToolBar>

namespace waygate {
namespace {

QColor colorOf(const EventSpec& spec) {
    if (spec.origin == EventOrigin::Detail) {
        return colors::muted;
    }
    return spec.verbosity == EventVerbosity::Error     ? colors::error
           : spec.verbosity == EventVerbosity::Warning ? colors::warning
                                                       : colors::text;
}

QString fieldsText(const Event& event) {
    return fromUtf8(eventText(event)).section(' ', 1);
}

} // namespace

std::vector<std::size_t> EventTableModel::scan() {
    std::vector<std::size_t> found;
    for (; session_ && scanned_ < session_->recording().events.size(); ++scanned_) {
        if (wanted_[static_cast<std::size_t>(session_->recording().events[scanned_].kind)]) {
            found.push_back(scanned_);
        }
    }
    return found;
}

void EventTableModel::setEvents(SharedSession session, const EventFilter& filter, std::optional<std::size_t> marked) {
    beginResetModel();
    session_ = std::move(session);
    marked_ = marked;
    wanted_.clear();
    for (const EventSpec& spec : eventTable()) {
        wanted_.push_back((filter.details || spec.origin != EventOrigin::Detail) &&
                          fromUtf8(spec.name).contains(filter.name, Qt::CaseInsensitive));
    }
    scanned_ = 0;
    rows_ = scan();
    endResetModel();
}

void EventTableModel::catchUp() {
    if (const std::vector<std::size_t> more = scan(); !more.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(more.size()) - 1);
        rows_.insert(rows_.end(), more.begin(), more.end());
        endInsertRows();
    }
}

int EventTableModel::rowUpTo(std::size_t eventIndex) const {
    return static_cast<int>(std::ranges::upper_bound(rows_, eventIndex) - rows_.begin()) - 1;
}

int EventTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int EventTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant EventTableModel::data(const QModelIndex& index, int role) const {
    const Event& event = session_->recording().events[rows_[index.row()]];
    const bool marked = rows_[index.row()] == marked_;
    const int column = index.column();
    switch (role) {
    case Qt::DisplayRole:
        return column == TimeColumn     ? fromUtf8(clockText(event.timeMs))
               : column == PlayerColumn ? fromUtf8(session_->playerName(event.source))
               : column == NameColumn   ? fromUtf8(specOf(event.kind).name)
                                        : fieldsText(event);
    case Qt::ToolTipRole: return plainToolTip(fromUtf8(eventText(event)));
    case Qt::ForegroundRole:
        return column == NameColumn     ? colorOf(specOf(event.kind))
               : column == PlayerColumn ? playerColor(event.source)
                                        : colors::muted;
    case Qt::BackgroundRole: return marked ? QVariant(withAlpha(colors::warning, 50)) : QVariant();
    case Qt::DecorationRole:
        if (column == NameColumn && (marked || playhead_.breakpoints().events.contains(event.kind))) {
            return marked ? themeIcon("compare", colors::warning) : themeIcon("breakpoint", colors::error);
        }
        return {};
    default: return {};
    }
}

QVariant EventTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
        return {};
    }
    return QStringList{tr("Time"), tr("Player"), tr("Event"), tr("Fields")}.value(section);
}

EventTable::EventTable(EditorContext& context)
    : context_(context), model_(new EventTableModel(context.playhead(), this)) {
    setAccessibleName(tr("Events"));
    setModel(model_);
    styleItemView(this);
    setSelectionMode(SingleSelection);
    verticalHeader()->setDefaultSectionSize(21);
    setColumnWidth(EventTableModel::TimeColumn, 78);
    setColumnWidth(EventTableModel::PlayerColumn, 56);
    setColumnWidth(EventTableModel::NameColumn, 160);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    QAction* toggle =
        makeAction(this, "toggleBreakpoint", "breakpoint", tr("&Break on This Kind of Event, or Stop Doing So"),
                   Qt::Key_F9, [this] { toggleBreakpoint(); });
    toggle->setShortcutContext(Qt::WidgetShortcut);
    addAction(toggle);
    connect(&context.playhead(), &Playhead::moved, this, &EventTable::followPlayhead);
    connect(&context.playhead(), &Playhead::breakpointsChanged, viewport(), qOverload<>(&QWidget::update));
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& now) {
        if (!following_ && !now.isEmpty()) {
            choose(now.front().top());
        }
    });
}

void EventTable::setEvents(SharedSession session, const EventFilter& filter, std::optional<std::size_t> marked,
                           Millis shiftMs) {
    shiftMs_ = shiftMs;
    setColumnHidden(EventTableModel::PlayerColumn, !session || session->recording().sources.size() < 2);
    model_->setEvents(std::move(session), filter, marked);
    followPlayhead();
}

void EventTable::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    followPlayhead();
}

void EventTable::followPlayhead() {
    if (following_ || !isVisible() || model_->session() == nullptr) {
        return;
    }
    const QScopedValueRollback guard(following_, true);
    const Playhead& playhead = context_.playhead();
    const std::optional<std::size_t> last =
        model_->session() == context_.session() && playhead.event()
            ? playhead.event()
            : model_->session()->replay().lastEventUpTo(playhead.timeMs() - shiftMs_);
    setCurrentIndex(model_->index(last ? model_->rowUpTo(*last) : -1, EventTableModel::TimeColumn));
}

void EventTable::choose(int row) {
    const QScopedValueRollback guard(following_, true);
    const std::size_t index = model_->eventAt(row);
    const Event& event = model_->session()->recording().events[index];
    context_.playhead().setPlaying(false);
    context_.setPlayer(event.source);
    if (model_->session() == context_.session()) {
        context_.playhead().seekToEvent(index);
    } else {
        context_.playhead().seek(event.timeMs + shiftMs_);
    }
}

void EventTable::toggleBreakpoint() {
    if (!currentIndex().isValid()) {
        return;
    }
    const EventKind kind = model_->session()->recording().events[model_->eventAt(currentIndex().row())].kind;
    Breakpoints breakpoints = context_.playhead().breakpoints();
    if (breakpoints.events.erase(kind) == 0) {
        breakpoints.events.insert(kind);
    }
    context_.playhead().setBreakpoints(std::move(breakpoints));
}

EventPanel::EventPanel(EditorContext& context) {
    auto* table = new EventTable(context);
    table->setObjectName("events");
    EmptyHint::over(table, "list", tr("No event to show. Run a scenario, or clear the filter."));
    auto* name = new QLineEdit;
    name->setPlaceholderText(tr("Filter by the event's name"));
    name->setClearButtonEnabled(true);
    name->setMaximumWidth(260);
    auto* details = new QCheckBox(tr("Positions, rays, cells and timers too"));
    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 4, 6, 2);
    row->setSpacing(12);
    row->addWidget(name);
    row->addWidget(details);
    row->addStretch();
    flushColumn(this, {table})->insertLayout(0, row);
    const auto list = [&context, table, name, details] {
        table->setEvents(context.shareSession(), {name->text(), details->isChecked()});
    };
    connect(name, &QLineEdit::textChanged, this, list);
    connect(details, &QCheckBox::toggled, this, list);
    connect(&context, &EditorContext::sessionChanged, this, [table, list](SessionChange change) {
        if (change == SessionChange::Grew) {
            table->events().catchUp();
        } else {
            list();
        }
    });
}

} // namespace waygate
