#include "editor/ui/timeline/lane_painter.h"

#include "editor/base/clock_text.h"
#include "editor/base/translation.h"
#include "editor/session/model/verdict.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"

#include <QCoreApplication>
#include <QPainter>

namespace waygate {
namespace {

constexpr double crowdPx = 4;
constexpr double leastLabelPx = 30;

std::optional<Cover> coverIn(LaneKind kind) {
    switch (kind) {
    case LaneKind::Black: return Cover::Black;
    case LaneKind::Loading: return Cover::Loading;
    case LaneKind::Seamless: return Cover::Seamless;
    default: return std::nullopt;
    }
}

QColor laneColor(LaneKind kind) {
    switch (kind) {
    case LaneKind::Episodes: return 0x64748f;
    case LaneKind::Travel: return 0x5c7f96;
    case LaneKind::Phase: return 0x465168;
    case LaneKind::Lock: return 0x7a6a55;
    case LaneKind::Streaming:
    case LaneKind::Probe: return 0x4f7563;
    case LaneKind::Sequence: return 0xa2588a;
    case LaneKind::LoadDone: return 0x5f7f8f;
    default: return coverIn(kind) ? coverColor(*coverIn(kind)) : colors::faint;
    }
}

QColor toneColor(LaneKind kind, Tone tone) {
    switch (tone) {
    case Tone::Faint: return withAlpha(laneColor(kind), 60);
    case Tone::Plain: return laneColor(kind);
    case Tone::Good: return colors::good;
    case Tone::Warning: return colors::warning;
    case Tone::Error: return colors::error;
    }
    return {};
}

std::vector<TimelineBlock> blocksBetween(const LaneView& view, const ItemRow& row, double leftPx, double rightPx,
                                         double resolutionPx) {
    const auto timeAt = [&](double xPx) {
        return static_cast<Millis>(std::floor(view.scale.timeAt(xPx))) - view.shiftMs;
    };
    return row.blocks(timeAt(leftPx), timeAt(rightPx) + 1, view.scale.msPerPixel() * resolutionPx);
}

double xOf(const LaneView& view, Millis timeMs) {
    return view.scale.xOf(static_cast<double>(timeMs + view.shiftMs));
}

void paintItemText(QPainter& painter, const LaneView& view, const TimelineItem& item, const QRectF& room,
                   const QColor& color) {
    if (room.width() >= leastLabelPx) {
        const QString text = toQString(view.session.timeline().label(item));
        if (room.width() < 2 * leastLabelPx && painter.fontMetrics().horizontalAdvance(text) > room.width()) {
            return; // a few letters and an ellipsis say nothing
        }
        painter.setPen(color);
        painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(room.width())));
    }
}

void paintSpan(QPainter& painter, const LaneView& view, const TimelineBlock& block, const QRectF& row, bool selected) {
    const TimelineItem& item = block.item;
    const double left = std::round(std::max(xOf(view, item.fromMs), row.left() - 8));
    const double right = std::round(std::min(xOf(view, view.endOf(item)), row.right() + 8));
    const QRectF bar(left, row.top() + 2, std::max(right - left - 1, 2.0), row.height() - 3);
    const std::optional<Cover> cover = coverIn(view.lane.kind);
    const bool grave = item.tone >= Tone::Warning;
    const QColor color = item.tone == Tone::Good ? colors::good.darker(175) : toneColor(view.lane.kind, item.tone);
    const bool patterned = cover && item.tone != Tone::Faint;
    if (bar.width() < leastLabelPx / 2 && !selected) {
        painter.fillRect(bar.toRect(), color);
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(patterned && grave ? QPen(color, 2) : QPen(Qt::NoPen));
    painter.setBrush(patterned ? coverBrush(*cover) : color);
    painter.drawRoundedRect(bar, 3, 3);
    if (selected && block.count == 1) {
        painter.setPen(QPen(Qt::white, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(bar, 3, 3);
    }
    QRectF room = bar.intersected(row).adjusted(view.lane.marks.items().empty() ? 5 : 12, 0, -3, 0);
    const bool dark = grave && !patterned;
    if (dark && room.width() > 12 && view.lane.marks.items().empty()) {
        themeIcon(item.tone == Tone::Error ? "error" : "warning", colors::window)
            .paint(&painter, QRect(static_cast<int>(room.left()), static_cast<int>(room.center().y()) - 6, 12, 12));
        room.setLeft(room.left() + 15);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (block.count == 1) {
        paintItemText(painter, view, item, room,
                      dark                       ? colors::window
                      : item.tone == Tone::Faint ? colors::muted
                                                 : Qt::white);
    }
}

/// A shape for each tone, so that none is told by colour alone.
void paintMark(QPainter& painter, LaneKind kind, Tone tone, QPointF at) {
    const QColor color = tone <= Tone::Plain ? colors::text : toneColor(kind, tone);
    if (kind == LaneKind::Findings) {
        painter.fillRect(QRect(at.toPoint() - QPoint(8, 8), QSize(17, 17)),
                         colors::field); // it may lie on a span of its colour
        severityIcon(tone == Tone::Error ? Severity::Error : Severity::Warning)
            .paint(&painter, QRect(at.toPoint() - QPoint(7, 7), QSize(15, 15)));
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colors::window, 1));
    painter.setBrush(color);
    if (tone == Tone::Good) {
        painter.drawEllipse(at, 4, 4);
    } else if (tone == Tone::Warning) {
        painter.drawPolygon(QPolygonF({at + QPointF(0, -5.5), at + QPointF(5.5, 4.5), at + QPointF(-5.5, 4.5)}));
    } else if (tone == Tone::Error) {
        painter.drawRect(QRectF(at - QPointF(4.5, 4.5), QSizeF(9, 9)));
    } else {
        painter.drawPolygon(
            QPolygonF({at + QPointF(0, -5), at + QPointF(4, 0), at + QPointF(0, 5), at + QPointF(-4, 0)}));
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void paintMarks(QPainter& painter, const LaneView& view, const QRectF& row) {
    const std::vector<TimelineBlock> marks = blocksBetween(view, view.lane.marks, row.left() - 8, row.right(), crowdPx);
    // A mark's words go where neither the next mark nor a span is in the way.
    const auto isClear = [&](double leftPx, double rightPx) {
        return blocksBetween(view, view.lane.spans, leftPx, rightPx, 50).empty() &&
               blocksBetween(view, view.lane.backdrop, leftPx, rightPx, 50).empty();
    };
    const bool dense = static_cast<double>(marks.size()) > row.width() / 12;
    for (std::size_t index = 0; index < marks.size(); ++index) {
        const TimelineItem& item = marks[index].item;
        const double x = xOf(view, item.fromMs);
        const double widthPx = xOf(view, item.toMs) - x;
        if (dense || widthPx > crowdPx) {
            painter.fillRect(
                QRectF(std::round(x) - 1, row.top() + 5, std::round(widthPx) + 2, row.height() - 9).toRect(),
                item.tone <= Tone::Plain ? colors::muted : toneColor(view.lane.kind, item.tone));
            continue;
        }
        paintMark(painter, view.lane.kind, item.tone, {std::round(x) + 0.5, row.center().y() + 0.5});
        const double nextX = index + 1 < marks.size() ? xOf(view, marks[index + 1].item.fromMs) - 8 : row.right();
        const QRectF room(x + 10, row.top() + 1, std::min(nextX - x - 10, 220.0), row.height());
        if (room.width() >= leastLabelPx && isClear(room.left(), room.right())) {
            paintItemText(painter, view, item, room,
                          item.tone >= Tone::Warning ? toneColor(view.lane.kind, item.tone) : colors::muted);
        }
    }
}

} // namespace

Millis LaneView::endOf(const TimelineItem& item) const {
    return std::max(item.fromMs, std::min(item.toMs, session.timeline().endMs()));
}

void LaneView::paint(QPainter& painter, const QRectF& row, std::optional<std::size_t> selected) const {
    for (const TimelineBlock& block : blocksBetween(*this, lane.backdrop, row.left(), row.right(), crowdPx)) {
        const double left = std::max(xOf(*this, block.item.fromMs), row.left());
        const double right = std::min(xOf(*this, endOf(block.item)), row.right());
        painter.fillRect(QRectF(left, row.top() + 1, right - left, row.height() - 1),
                         withAlpha(toneColor(lane.kind, block.item.tone), 55));
    }
    for (const TimelineBlock& block : blocksBetween(*this, lane.spans, row.left(), row.right(), crowdPx)) {
        paintSpan(painter, *this, block, row, block.item.subject == selected);
    }
    paintMarks(painter, *this, row);
}

std::optional<TimelineBlock> LaneView::blockAt(double xPx) const {
    for (const auto& [row, slackPx] :
         {std::pair(&lane.marks, 7.0), std::pair(&lane.spans, 2.0), std::pair(&lane.backdrop, 0.0)}) {
        const auto offPx = [&](const TimelineBlock& block) {
            return std::max({xOf(*this, block.item.fromMs) - xPx, xPx - xOf(*this, endOf(block.item)), 0.0});
        };
        const std::vector<TimelineBlock> around = blocksBetween(*this, *row, xPx - slackPx, xPx + slackPx, crowdPx);
        if (const auto best = std::ranges::min_element(around, {}, offPx);
            best != around.end() && offPx(*best) <= slackPx) {
            return *best;
        }
    }
    return std::nullopt;
}

QString LaneView::describe(const TimelineBlock& block) const {
    const TimelineItem& item = block.item;
    const Report& report = session.report();
    QStringList lines{toQString(session.timeline().label(item))};
    if (lane.kind == LaneKind::Findings && item.subject < report.findings.size()) {
        lines << toQString(report.findings[item.subject].message);
    } else if (lane.kind <= LaneKind::Travel && item.subject < report.episodes.size()) {
        lines << toQString(verdictOf(report.episodes[item.subject]));
    }
    if (item.toMs == neverMs) {
        lines << QCoreApplication::translate("Timeline", "From %1, and not over when the record ends")
                     .arg(fromUtf8(clockText(item.fromMs)));
    } else if (item.toMs > item.fromMs) {
        lines << QCoreApplication::translate("Timeline", "%1 to %2 (%3)")
                     .arg(fromUtf8(clockText(item.fromMs)), fromUtf8(clockText(item.toMs)),
                          toQString(durationWords(item.toMs - item.fromMs)));
    } else {
        lines << fromUtf8(clockText(item.fromMs));
    }
    if (block.count > 1) {
        lines << QCoreApplication::translate("Timeline", "%1 items lie here. Zoom in to tell them apart.")
                     .arg(block.count);
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

QIcon laneIcon(const Lane& lane) {
    if (const std::optional<Cover> cover = coverIn(lane.kind)) {
        return coverIcon(*cover);
    }
    switch (lane.kind) {
    case LaneKind::Episodes: return episodeIcon(enumNamed<Mover>(lane.owner).value_or(Mover::Teleport));
    case LaneKind::Findings: return themeIcon("warning", colors::muted);
    case LaneKind::Travel: return themeIcon("travel", colors::muted);
    case LaneKind::Lock: return themeIcon("lock", colors::muted);
    case LaneKind::Streaming: return themeIcon("grid", colors::muted);
    case LaneKind::Probe: return themeIcon("probe", colors::muted);
    case LaneKind::Sequence: return themeIcon("sequence", colors::muted);
    case LaneKind::LoadDone: return themeIcon("ok", colors::muted);
    case LaneKind::Network: return themeIcon("live", colors::muted);
    case LaneKind::Faults: return themeIcon("fault", colors::muted);
    default: return themeIcon("state", colors::muted);
    }
}

} // namespace waygate
