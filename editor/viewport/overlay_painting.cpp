#include "editor/viewport/overlay_painting.h"

#include "editor/viewport/scene/view_volume.h"

#include <QCoreApplication>
#include <QPainter>

namespace waygate {
namespace {

constexpr QRgb cardColor = 0xdc14171c;
constexpr QRgb cardTextColor = 0xffe6e9ee;
constexpr int pillHeight = 20;
constexpr int stemHeight = 9;
constexpr int iconSize = 14;
constexpr std::size_t mostPills = 120;
/// Where more labels are in sight than could ever be placed, most belong to things beyond the hills.
constexpr std::size_t crowdedLabels = 200;
constexpr std::ptrdiff_t labelsKeptOfCrowd = 24;

struct PlacedLabel {
    const SceneLabel* label;
    QPointF at;
    double distanceCm;
};

void paintPill(QPainter& painter, const LabelPill& placed) {
    const QRectF& pill = placed.rect;
    const QString& text = placed.text;
    const SceneLabel& label = *placed.label;
    painter.setPen(QPen(label.color, 1.2));
    painter.drawLine(placed.at, QPointF(placed.at.x(), pill.bottom()));
    painter.setBrush(QColor::fromRgba(cardColor));
    painter.drawRoundedRect(pill, pillHeight / 2.0, pillHeight / 2.0);
    QRectF inside = pill;
    if (!label.icon.isNull()) {
        const QPointF corner = pill.topLeft() + QPointF(text.isEmpty() ? 3 : 6, 3);
        label.icon.paint(&painter, QRect(corner.toPoint(), QSize(iconSize, iconSize)));
        inside.setLeft(inside.left() + iconSize + 2);
    }
    painter.setPen(QColor::fromRgba(cardTextColor));
    painter.drawText(inside, Qt::AlignCenter | Qt::TextSingleLine, text);
}

void paintScale(QPainter& painter, const Projection& view) {
    const double cmPerPixel = view.cmPerPixelAt(view.camera.pivot());
    const double decadeCm = std::pow(10, std::floor(std::log10(cmPerPixel * 140)));
    const double lengthCm = decadeCm * (decadeCm * 5 / cmPerPixel <= 140   ? 5
                                        : decadeCm * 2 / cmPerPixel <= 140 ? 2
                                                                           : 1);
    const QPointF left(84, view.size.height() - 18);
    const QPointF right = left + QPointF(lengthCm / cmPerPixel, 0);
    painter.setPen(QPen(Qt::white, 1.5));
    painter.drawPolyline(QPolygonF({left - QPointF(0, 5), left, right, right - QPointF(0, 5)}));
    painter.drawText(left + QPointF(5, -6), QCoreApplication::translate("Viewport", "%1 m").arg(lengthCm / 100));
}

} // namespace

std::vector<LabelPill> layOutLabels(const QFontMetrics& metrics, const Projection& view,
                                    std::span<const SceneLabel> labels) {
    const ViewVolume volume(view);
    std::vector<PlacedLabel> visible;
    for (const SceneLabel& label : labels) {
        if (const auto at = volume.project(label.position);
            at && QRectF({}, view.size).adjusted(0, pillHeight + stemHeight, 0, 0).contains(*at)) {
            visible.push_back({&label, *at, distanceCm(label.position, view.camera.position)});
        }
    }
    if (visible.size() > crowdedLabels) {
        const auto firstFar = visible.begin() + labelsKeptOfCrowd;
        std::ranges::nth_element(visible, firstFar, {}, &PlacedLabel::distanceCm);
        visible.erase(
            std::remove_if(firstFar, visible.end(), [](const PlacedLabel& one) { return one.label->priority <= 0; }),
            visible.end());
    }
    std::ranges::sort(visible, {},
                      [](const PlacedLabel& one) { return std::pair(-one.label->priority, one.distanceCm); });
    std::vector<LabelPill> taken;
    for (const PlacedLabel& placed : visible) {
        const bool hasIcon = !placed.label->icon.isNull();
        const QString fullText = metrics.elidedText(placed.label->text, Qt::ElideMiddle, 260);
        for (const QString& text : {fullText, QString()}) {
            const int width = text.isEmpty() ? pillHeight : metrics.horizontalAdvance(text) + (hasIcon ? 32 : 16);
            const QRectF pill(std::round(placed.at.x() - width / 2.0) + 0.5,
                              std::round(placed.at.y() - stemHeight - pillHeight) + 0.5, width, pillHeight);
            const auto overlaps = [&](const LabelPill& other) { return other.rect.intersects(pill); };
            if ((hasIcon || !text.isEmpty()) && std::ranges::none_of(taken, overlaps)) {
                taken.push_back({placed.label, placed.at, pill, text});
                break;
            }
        }
        if (taken.size() == mostPills) {
            break;
        }
    }
    return taken;
}

void paintLabels(QPainter& painter, const Projection& view, std::span<const SceneLabel> labels) {
    for (const LabelPill& placed : layOutLabels(painter.fontMetrics(), view, labels)) {
        paintPill(painter, placed);
    }
}

void paintCompass(QPainter& painter, const Projection& view) {
    const QPointF origin(38, view.size.height() - 38);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(20, 23, 28, 120));
    painter.drawEllipse(origin, 29, 29);
    for (const auto& [axis, name, color] :
         {std::tuple(Vec3{1, 0, 0}, "X", QColor(0xff7b72)), std::tuple(Vec3{0, 1, 0}, "Y", QColor(0x7ee08a)),
          std::tuple(Vec3{0, 0, 1}, "Z", QColor(0x79b8ff))}) {
        const QPointF direction(dot(axis, view.camera.right()), -dot(axis, view.camera.up()));
        if (direction.manhattanLength() > 0.15) {
            painter.setPen(QPen(color, 1.8, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(origin, origin + direction * 15);
            const QPointF beyond = direction * (15 + 7 / std::hypot(direction.x(), direction.y()));
            painter.drawText(QRectF(origin + beyond - QPointF(8, 8), QSizeF(16, 16)), Qt::AlignCenter, name);
        }
    }
    if (view.camera.orthographic) {
        paintScale(painter, view);
    }
}

QRectF paintCard(QPainter& painter, const Projection& view, QPointF anchor, Qt::Alignment alignment,
                 const QString& text, const QColor& accent) {
    constexpr int flags = Qt::AlignLeft | Qt::TextWordWrap;
    const QMarginsF padding(accent.isValid() ? 13 : 9, 6, 9, 6);
    const QRectF room(0, 0, std::clamp(view.size.width() - 60, 120.0, 380.0), 0);
    QRectF card = painter.boundingRect(room, flags, text).marginsAdded(padding);
    const auto share = [&](Qt::AlignmentFlag last, Qt::AlignmentFlag middle) {
        return alignment.testFlag(last) ? 1.0 : alignment.testFlag(middle) ? 0.5 : 0.0;
    };
    const double left = anchor.x() - card.width() * share(Qt::AlignRight, Qt::AlignHCenter);
    const double top = anchor.y() - card.height() * share(Qt::AlignBottom, Qt::AlignVCenter);
    card.moveTo(std::round(std::max(4.0, std::min(left, view.size.width() - card.width() - 4))),
                std::round(std::max(4.0, std::min(top, view.size.height() - card.height() - 4))));
    painter.save();
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor::fromRgba(cardColor));
    painter.drawRoundedRect(card, 5, 5);
    if (accent.isValid()) {
        painter.setBrush(accent);
        painter.drawRoundedRect(QRectF(card.left() + 4, card.top() + 5, 3, card.height() - 10), 1.5, 1.5);
    }
    painter.setPen(QColor::fromRgba(cardTextColor));
    painter.drawText(card.marginsRemoved(padding).adjusted(0, 0, 1, 0), flags, text);
    painter.restore();
    return card;
}

} // namespace waygate
