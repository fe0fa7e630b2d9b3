#include "editor/ui/timeline/ruler.h"

#include "editor/base/clock_text.h"
#include "editor/base/translation.h"
#include "editor/ui/theme/colors.h"
#include "editor/ui/theme/theme.h"

#include <QPainter>

namespace waygate {
namespace {

QString tickText(Millis timeMs, Millis intervalMs) {
    return fromUtf8(clockText(timeMs))
        .chopped(intervalMs >= 1000  ? 4
                 : intervalMs >= 100 ? 2
                 : intervalMs >= 10  ? 1
                                     : 0);
}

} // namespace

QRectF Ruler::flagRect(const QPainter& painter, Millis timeMs, const QString& text) const {
    const double x = std::round(scale.xOf(static_cast<double>(timeMs)));
    if (x < tracks.left() || x > tracks.right() + 1) {
        return {};
    }
    QRectF flag(0, 3, painter.fontMetrics().horizontalAdvance(text) + 12, heightPx - 6);
    flag.moveLeft(std::min(std::max<double>(x - flag.width() / 2, tracks.left()), tracks.right() + 1 - flag.width()));
    return flag;
}

void Ruler::paintTicks(QPainter& painter, Millis playheadMs) const {
    const Millis intervalMs = scale.tickIntervalMs(84);
    const QRectF flag = flagRect(painter, playheadMs, fromUtf8(clockText(playheadMs)));
    painter.fillRect(tracks.left(), 0, tracks.width(), heightPx, colors::panel);
    painter.setPen(colors::muted);
    const Millis firstMs = std::max<Millis>(0, static_cast<Millis>(scale.fromMs()) / intervalMs * intervalMs);
    for (Millis atMs = firstMs; static_cast<double>(atMs) <= scale.toMs(); atMs += intervalMs) {
        const int x = qRound(scale.xOf(static_cast<double>(atMs)));
        if (x < tracks.left()) {
            continue;
        }
        painter.fillRect(x, 7, 1, tracks.height(), colors::raised);
        const QString text = tickText(atMs, intervalMs);
        if (!flag.intersects(QRectF(x + 5, 0, painter.fontMetrics().horizontalAdvance(text), heightPx))) {
            painter.drawText(x + 5, heightPx - 7, text);
        }
    }
}

void Ruler::paintCursor(QPainter& painter, Millis timeMs, const QColor& color, const QString& text) const {
    const QRectF flag = flagRect(painter, timeMs, text);
    if (flag.isNull()) {
        return;
    }
    painter.fillRect(QRectF(std::round(scale.xOf(static_cast<double>(timeMs))), 4, 1, tracks.height()), color);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(flag, 4, 4);
    painter.setPen(colors::window);
    painter.drawText(flag, Qt::AlignCenter, text);
}

} // namespace waygate
