#include "editor/ui/timeline/timeline_view.h"

#include "editor/base/clock_text.h"
#include "editor/base/translation.h"
#include "editor/session/model/episode_extent.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/timeline/ruler.h"

#include <QGuiApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace waygate {
namespace {

constexpr int titleWidth = 156;
constexpr int rulerHeight = Ruler::heightPx;
constexpr int rowHeight = 18;
constexpr int scrollSteps = 1000000;

} // namespace

TimelineView::TimelineView(EditorContext& context, QWidget* parent) : QAbstractScrollArea(parent), context_(context) {
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    QFont smallFont = font();
    smallFont.setPixelSize(11);
    setFont(smallFont);
    connect(&context, &EditorContext::sessionChanged, this, [this](SessionChange change) {
        if (change == SessionChange::Replaced) {
            folded_.clear();
            scale_.showAll();
            verticalScrollBar()->setValue(0);
        }
        rebuildRows();
    });
    connect(&context, &EditorContext::comparisonChanged, this, &TimelineView::rebuildRows);
    connect(&context, &EditorContext::selectionChanged, this, &TimelineView::revealEpisode);
    connect(&context, &EditorContext::playerChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&context.playhead(), &Playhead::moved, this, [this] {
        scale_.reveal(context_.playhead().timeMs());
        scaleChanged();
    });
    connect(horizontalScrollBar(), &QScrollBar::actionTriggered, this, [this] {
        const double share = static_cast<double>(horizontalScrollBar()->sliderPosition()) / scrollSteps;
        const double fromMs = scale_.firstMs() + share * (scale_.lastMs() - scale_.firstMs());
        scale_.panBy((fromMs - scale_.fromMs()) / scale_.msPerPixel());
        viewport()->update();
    });
    rebuildRows();
}

void TimelineView::addRows(const Session& session, std::uint16_t source, bool withHeading) {
    if (withHeading) {
        rows_.push_back({&session, nullptr, source});
    }
    // Folded, the chosen episode's player keeps the covers, and the others keep only their episodes.
    const bool chosen = context_.episode() == nullptr || context_.episode()->source == source;
    const auto staysFolded = [&](LaneKind kind) {
        return kind == LaneKind::Episodes || kind == LaneKind::Travel ||
               (chosen && (kind == LaneKind::Findings ||
                           (context_.episode() != nullptr && kind >= LaneKind::Black && kind <= LaneKind::Seamless)));
    };
    for (const Lane* lane : session.timeline().lanes()) {
        if (lane->source == source && (!folded_.contains(source) || staysFolded(lane->kind))) {
            rows_.push_back({&session, lane, source});
        }
    }
}

void TimelineView::listRows() {
    rows_.clear();
    const Session* session = context_.session();
    const Comparison* comparison = session != nullptr ? context_.comparison() : nullptr;
    const std::size_t count = session != nullptr ? session->recording().sources.size() : 0;
    const std::size_t otherCount = comparison != nullptr ? comparison->other->recording().sources.size() : 0;
    for (std::size_t source = 0; source < std::max(count, otherCount); ++source) {
        if (source < count) {
            addRows(*session, source, count + otherCount > 1);
        }
        if (source < otherCount) {
            addRows(*comparison->other, source, true);
        }
    }
}

void TimelineView::rebuildRows() {
    listRows();
    if (const Session* session = context_.session()) {
        Millis startMs = session->replay().startMs();
        Millis endMs = session->replay().endMs();
        if (const Comparison* comparison = context_.comparison()) {
            startMs = std::min(startMs, comparison->other->replay().startMs() + comparison->shiftMs);
            endMs = std::max(endMs, comparison->other->replay().endMs() + comparison->shiftMs);
        }
        scale_.setExtent(startMs, endMs);
    }
    scaleChanged();
}

void TimelineView::scaleChanged() {
    scale_.setPixels(titleWidth, viewport()->width() - titleWidth);
    const double stepsPerMs = scrollSteps / (scale_.lastMs() - scale_.firstMs());
    const int page = std::max(1, qRound((scale_.toMs() - scale_.fromMs()) * stepsPerMs));
    horizontalScrollBar()->setRange(0, scrollSteps - page);
    horizontalScrollBar()->setPageStep(page);
    horizontalScrollBar()->setSingleStep(std::max(1, page / 10));
    horizontalScrollBar()->setValue(qRound((scale_.fromMs() - scale_.firstMs()) * stepsPerMs));
    const int room = viewport()->height() - rulerHeight;
    verticalScrollBar()->setRange(0, std::max(0, static_cast<int>(rows_.size()) * rowHeight + 2 - room));
    verticalScrollBar()->setPageStep(room);
    verticalScrollBar()->setSingleStep(rowHeight);
    viewport()->update();
}

void TimelineView::showAll() {
    scale_.showAll();
    scaleChanged();
}

void TimelineView::showRange(Millis fromMs, Millis toMs) {
    const double marginMs = std::max(static_cast<double>(toMs - fromMs) * 0.15, 100.0);
    scale_.show(static_cast<double>(fromMs) - marginMs, static_cast<double>(toMs) + marginMs);
    scaleChanged();
}

void TimelineView::zoom(double factor) {
    const double x = scale_.xOf(static_cast<double>(context_.playhead().timeMs()));
    scale_.zoom(factor, x >= titleWidth && x <= viewport()->width() ? x : (titleWidth + viewport()->width()) / 2.0);
    scaleChanged();
}

/// Folds as many members as it takes for the whole party to fit, and the episode's own player last.
void TimelineView::revealParty(const Episode& episode) {
    const std::vector<EventSource>& sources = context_.session()->report().sources;
    const auto isMember = [&](const Row& row) {
        return row.source == episode.source ||
               (episode.party && row.source < sources.size() &&
                std::ranges::count(episode.party->members, sources[row.source].player) > 0);
    };
    const auto firstRow = [&] { return static_cast<int>(std::ranges::find_if(rows_, isMember) - rows_.begin()); };
    const auto fits = [&] {
        return (std::find_if(rows_.rbegin(), rows_.rend(), isMember).base() - rows_.begin() - firstRow()) * rowHeight <=
               viewport()->height() - rulerHeight;
    };
    if (episode.party) {
        folded_.clear();
    }
    listRows();
    for (const bool ownToo : {false, true}) {
        if (episode.party && !fits()) {
            for (std::size_t source = 0; source < sources.size(); ++source) {
                if (ownToo || source != episode.source) {
                    folded_.insert(static_cast<std::uint16_t>(source));
                }
            }
            listRows();
        }
    }
    scaleChanged();
    verticalScrollBar()->setValue(firstRow() * rowHeight);
}

void TimelineView::revealEpisode() {
    const Episode* episode = context_.episode();
    const bool clickedHere = underMouse() && QGuiApplication::mouseButtons() != Qt::NoButton;
    if (episode != nullptr && !clickedHere) {
        const Report& report = context_.session()->report();
        const TimeRange extent = extentOf(*episode, report, context_.session()->replay().endMs());
        const double left = scale_.xOf(static_cast<double>(extent.fromMs));
        const double right = scale_.xOf(static_cast<double>(extent.toMs));
        if (left < titleWidth || right > viewport()->width() || right - left < 120) {
            showRange(extent.fromMs, extent.toMs);
        }
        revealParty(*episode);
    }
    viewport()->update();
}

QRect TimelineView::rowRect(std::size_t index) const {
    return {0, rulerHeight + static_cast<int>(index) * rowHeight - verticalScrollBar()->value(), viewport()->width(),
            rowHeight};
}

const TimelineView::Row* TimelineView::rowAt(QPoint point) const {
    const int index = (point.y() - rulerHeight + verticalScrollBar()->value()) / rowHeight;
    return point.y() >= rulerHeight && index < std::ssize(rows_) ? &rows_[index] : nullptr;
}

LaneView TimelineView::viewOf(const Row& row) const {
    return {*row.session, *row.lane, scale_, row.session == context_.session() ? 0 : context_.comparison()->shiftMs};
}

std::optional<QPoint> TimelineView::pointOf(std::uint16_t source, LaneKind kind, Millis timeMs) {
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        if (rows_[index].lane != nullptr && rows_[index].source == source && rows_[index].lane->kind == kind) {
            verticalScrollBar()->setValue(static_cast<int>(index) * rowHeight);
            return QPoint(qRound(scale_.xOf(static_cast<double>(timeMs))), rowRect(index).center().y());
        }
    }
    return std::nullopt;
}

QString TimelineView::toolTipAt(QPoint point) const {
    const Row* row = rowAt(point);
    if (row == nullptr) {
        return tr("Drag to scrub. The wheel zooms, a right or middle drag pans, and a double click zooms to an item.");
    }
    if (row->lane == nullptr) {
        return tr("Click the name to watch this player, or the arrow to fold its lanes.");
    }
    if (point.x() < titleWidth) {
        return toQString(row->lane->title());
    }
    const std::optional<TimelineBlock> block = viewOf(*row).blockAt(point.x());
    return block ? viewOf(*row).describe(*block) : QString();
}

bool TimelineView::viewportEvent(QEvent* event) {
    if (context_.comparison() != nullptr) {
        listRows(); // a pinned live session goes on growing unannounced, which moves its lanes
    }
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(help->pos())), viewport(),
                           QRect(help->pos() - QPoint(4, 4), QSize(8, 8)));
        return true;
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void TimelineView::paintRowTitle(QPainter& painter, const Row& row, const QRect& rect) const {
    const QRect iconRect(9, rect.top() + 2, 14, 14);
    if (row.lane != nullptr) {
        laneIcon(*row.lane).paint(&painter, iconRect);
        painter.setPen(colors::muted);
        painter.drawText(rect.adjusted(29, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine,
                         fontMetrics().elidedText(toQString(row.lane->title()), Qt::ElideRight, titleWidth - 33));
        return;
    }
    const bool own = row.session == context_.session();
    painter.fillRect(rect, own && row.source == context_.player() ? colors::selection : colors::raised);
    themeIcon(folded_.contains(row.source) ? "right" : "down", colors::muted).paint(&painter, iconRect);
    themeIcon(own ? "player" : "compare", playerColor(row.source)).paint(&painter, iconRect.translated(19, 0));
    const QString name = fromUtf8(row.session->playerName(row.source));
    painter.setPen(colors::text);
    painter.drawText(rect.adjusted(47, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine,
                     context_.comparison() == nullptr ? name
                     : own                            ? tr("%1, in this run").arg(name)
                                                      : tr("%1, in the pinned run").arg(name));
}

void TimelineView::paintRows(QPainter& painter) const {
    const QRect body(0, rulerHeight, viewport()->width(), viewport()->height() - rulerHeight);
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const QRect rect = rowRect(index);
        const Row& row = rows_[index];
        if (!rect.intersects(body)) {
            continue;
        }
        painter.setClipRect(body);
        paintRowTitle(painter, row, rect);
        if (row.lane != nullptr) {
            const QRect track = rect.adjusted(titleWidth, 0, 0, 0);
            painter.setClipRect(track.intersected(body));
            if (index % 2 == 1) {
                painter.fillRect(track, QColor(255, 255, 255, 5));
            }
            const bool ofEpisodes = row.lane->kind == LaneKind::Episodes && row.session == context_.session();
            viewOf(row).paint(painter, track, ofEpisodes ? context_.episodeIndex() : std::nullopt);
        }
    }
    painter.setClipping(false);
}

void TimelineView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.setFont(font());
    painter.fillRect(viewport()->rect(), colors::field);
    painter.fillRect(0, 0, titleWidth, viewport()->height(), colors::panel);
    const Ruler ruler{scale_, viewport()->rect().adjusted(titleWidth, 0, 0, 0)};
    ruler.paintTicks(painter, context_.playhead().timeMs());
    paintRows(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    if (rows_.empty()) {
        painter.setPen(colors::muted);
        painter.drawText(viewport()->rect().adjusted(titleWidth, rulerHeight, 0, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("A lane appears with the first teleport, cover or fault."));
    }
    if (const Comparison* comparison = context_.comparison(); comparison != nullptr && comparison->difference) {
        ruler.paintCursor(painter, comparison->difference->rightMs, colors::warning, tr("First difference"));
    }
    ruler.paintCursor(painter, context_.playhead().timeMs(), colors::text,
                      fromUtf8(clockText(context_.playhead().timeMs())));
}

void TimelineView::resizeEvent(QResizeEvent* /*event*/) {
    scaleChanged();
}

void TimelineView::choose(const Row& row, double xPx) {
    if (row.session != context_.session()) {
        return;
    }
    context_.setPlayer(row.source);
    const std::optional<TimelineBlock> block = row.lane != nullptr ? viewOf(row).blockAt(xPx) : std::nullopt;
    if (!block) {
        return;
    }
    if (row.lane->kind == LaneKind::Findings) {
        context_.selectFinding(block->item.subject);
    } else if (row.lane->kind <= LaneKind::Travel) {
        context_.selectEpisode(block->item.subject, Seek::No);
    } else if (block->item.fromMs == block->item.toMs) {
        context_.playhead().seekToEvent(block->item.subject);
    }
}

void TimelineView::mousePressEvent(QMouseEvent* event) {
    lastMouse_ = event->pos();
    scrubbing_ = event->button() == Qt::LeftButton && event->pos().x() >= titleWidth;
    if (scrubbing_) {
        context_.playhead().setPlaying(false);
        context_.playhead().seek(std::llround(scale_.timeAt(event->position().x())));
    }
    const Row* row = event->button() == Qt::LeftButton ? rowAt(event->pos()) : nullptr;
    if (row != nullptr && row->lane == nullptr && event->pos().x() < 26) {
        if (folded_.erase(row->source) == 0) {
            folded_.insert(row->source);
        }
        rebuildRows();
    } else if (row != nullptr && (scrubbing_ || row->lane == nullptr)) {
        choose(Row(*row), event->position().x());
    }
}

void TimelineView::mouseMoveEvent(QMouseEvent* event) {
    const QPoint by = event->pos() - std::exchange(lastMouse_, event->pos());
    if (event->buttons().testAnyFlags(Qt::MiddleButton | Qt::RightButton)) {
        scale_.panBy(-by.x());
        verticalScrollBar()->setValue(verticalScrollBar()->value() - by.y());
        scaleChanged();
    } else if (scrubbing_ && event->buttons().testFlag(Qt::LeftButton)) {
        const double atMs = scale_.timeAt(event->position().x());
        context_.playhead().seek(std::llround(std::clamp(atMs, std::ceil(scale_.fromMs()), std::floor(scale_.toMs()))));
    }
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent* event) {
    const Row* row = rowAt(event->pos());
    if (event->pos().x() < titleWidth) {
        mousePressEvent(event);
    } else if (const auto block =
                   row != nullptr && row->lane != nullptr ? viewOf(*row).blockAt(event->pos().x()) : std::nullopt) {
        const LaneView view = viewOf(*row);
        showRange(block->item.fromMs + view.shiftMs, view.endOf(block->item) + view.shiftMs);
    } else {
        showAll();
    }
    scrubbing_ = false;
}

void TimelineView::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->angleDelta();
    if (event->position().x() < titleWidth) {
        QAbstractScrollArea::wheelEvent(event);
    } else if (event->modifiers().testFlag(Qt::ShiftModifier) || std::abs(turn.x()) > std::abs(turn.y())) {
        scale_.panBy(-(turn.x() + turn.y()));
    } else {
        scale_.zoom(std::pow(0.7, turn.y() / 120.0), event->position().x());
    }
    scaleChanged();
}

void TimelineView::keyPressEvent(QKeyEvent* event) {
    Playhead& playhead = context_.playhead();
    switch (event->key()) {
    case Qt::Key_Left: playhead.stepTick(Direction::Back); break;
    case Qt::Key_Right: playhead.stepTick(Direction::Forward); break;
    default: QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace waygate
