#include "editor/ui/constants/ladder_view.h"

#include "editor/ui/theme/colors.h"

#include <QPainter>

namespace waygate {
namespace {

QString secondsText(Millis timeMs) {
    return QString::number(static_cast<double>(timeMs) / 1000, 'f', QLocale::FloatingPointShortest) + " s";
}

} // namespace

LadderView::LadderView(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Backoff ladder"));
}

void LadderView::setConstants(const LoadDoneConstants& constants) {
    windowMs_ = constants.windowMs;
    stepsMs_ = {0};
    for (std::size_t attempt = 0; std::cmp_less(attempt, constants.maxAttempts); ++attempt) {
        stepsMs_.push_back(stepsMs_.back() + constants.backoffMs[std::min(attempt, constants.backoffMs.size() - 1)]);
    }
    setAccessibleDescription(verdict());
    update();
}

qsizetype LadderView::sendsInWindow() const {
    return std::count_if(stepsMs_.begin(), stepsMs_.end() - 1, [this](Millis atMs) { return atMs < windowMs_; });
}

QString LadderView::verdict() const {
    const qsizetype attempts = std::ssize(stepsMs_) - 1;
    if (sendsInWindow() < attempts) {
        return tr("The window ends at %1, after only %2 of the %3 sends.")
            .arg(secondsText(windowMs_))
            .arg(sendsInWindow())
            .arg(attempts);
    }
    return (fits() ? tr("Every send fits. With no answer, the client gives up at %1.")
                   : tr("The window ends at %1, and cuts the last wait short."))
        .arg(secondsText(windowMs_));
}

QSize LadderView::sizeHint() const {
    return {400, 3 * fontMetrics().height() + 26};
}

void LadderView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double lineHeight = fontMetrics().height();
    const QRectF bar(12, lineHeight + 9, std::min(width() - 24, 900), lineHeight + 4);
    const auto xOf = [&](Millis atMs) {
        return bar.left() +
               bar.width() * static_cast<double>(atMs) / static_cast<double>(std::max(windowMs_, stepsMs_.back()));
    };
    painter.setPen(fits() ? colors::muted : colors::warning);
    painter.drawText(QRectF(bar.left(), 3, width(), lineHeight), Qt::AlignVCenter, verdict());

    const QRectF window(bar.topLeft(), QPointF(xOf(windowMs_), bar.bottom()));
    painter.fillRect(bar, QBrush(withAlpha(colors::error, 110), Qt::BDiagPattern));
    painter.fillRect(window, colors::selection);

    double freeFromX = 0;
    const auto label = [&](Millis atMs, Qt::Alignment side) {
        const double textWidth = fontMetrics().horizontalAdvance(secondsText(atMs));
        const double left = side == Qt::AlignLeft ? xOf(atMs) : xOf(atMs) - textWidth;
        const bool clearOfEnd =
            side != Qt::AlignLeft || left > window.right() || left + 2 * textWidth + 12 < window.right();
        if (side != Qt::AlignLeft || (left >= freeFromX && clearOfEnd)) {
            painter.drawText(QRectF(std::max(left, 0.0), bar.bottom() + 3, textWidth + 2, lineHeight),
                             secondsText(atMs));
            freeFromX = left + textWidth + 8;
        }
    };
    for (std::size_t send = 0; send + 1 < stepsMs_.size(); ++send) {
        const bool made = stepsMs_[send] < windowMs_;
        const QRectF wait(QPointF(xOf(stepsMs_[send]), bar.top()), QPointF(xOf(stepsMs_[send + 1]), bar.bottom()));
        painter.setPen(QPen(made ? colors::accent : colors::error, 2, made ? Qt::SolidLine : Qt::DotLine));
        painter.drawLine(wait.topLeft(), wait.bottomLeft());
        painter.setPen(made ? colors::text : colors::error);
        if (wait.width() > 1.5 * lineHeight) {
            painter.drawText(wait.adjusted(6, 0, 0, 0), Qt::AlignVCenter, QString::number(send + 1));
        }
        painter.setPen(colors::muted);
        label(stepsMs_[send], Qt::AlignLeft);
    }
    painter.setPen(QPen(fits() ? colors::text : colors::warning, 2));
    painter.drawLine(window.topRight() - QPointF(0, 3), window.bottomRight() + QPointF(0, 3));
    label(windowMs_, Qt::AlignRight);
}

} // namespace waygate
