#include "editor/ui/author/world_map/world_map.h"
#include "editor/ui/theme/colors.h"
#include "editor/viewport/overlay_painting.h"

#include <QPainter>

namespace waygate {

void WorldMap::paintCells(QPainter& painter) const {
    const std::optional<Streaming>& streaming = authoring_.level()->streaming;
    const double cellPx = streaming ? streaming->cellSizeCm / cmPerPixel_ : 0;
    if (cellPx < 4) {
        return;
    }
    painter.setPen(QColor(255, 255, 255, cellPx < 16 ? 22 : 50));
    const QPointF origin = pixelOf({});
    const QPointF first(std::fmod(origin.x(), cellPx), std::fmod(origin.y(), cellPx));
    for (int line = 0; line <= std::max(width(), height()) / cellPx + 1; ++line) {
        const QPoint at = (first + QPointF(line, line) * cellPx).toPoint();
        painter.drawLine(at.x(), 0, at.x(), height());
        painter.drawLine(0, at.y(), width(), at.y());
    }
}

void WorldMap::paintPin(QPainter& painter, PinKind kind, QPointF at, double sizePx) {
    const QRectF square(at - QPointF(sizePx, sizePx) / 2, QSizeF(sizePx, sizePx));
    if (kind == PinKind::Node) {
        painter.fillRect(square, nodeColor(NodeKind::TeleportLevel));
    } else if (kind == PinKind::Target) {
        const QColor color = withAlpha(colors::text, 190);
        painter.fillRect(QRectF(square.left(), at.y() - 0.5, sizePx, 1), color);
        painter.fillRect(QRectF(at.x() - 0.5, square.top(), 1, sizePx), color);
    } else {
        painter.setPen(QPen(colors::window, 1.5));
        painter.setBrush(kind == PinKind::Error ? colors::error : colors::warning);
        if (kind == PinKind::Error) {
            painter.drawEllipse(at, 6, 6);
        } else {
            painter.drawPolygon(QPolygonF({at + QPointF(0, -6), at + QPointF(6, 5), at + QPointF(-6, 5)}));
        }
    }
}

void WorldMap::paintPins(QPainter& painter) const {
    const QRectF shown = QRectF(rect()).adjusted(-8, -8, 8, 8);
    const auto isShown = [&](const Pin& pin) { return shown.contains(pixelOf(pin.position)); };
    const auto count = std::ranges::count_if(pins_, isShown);
    const double sizePx = count > 2000 ? 2 : count > 200 ? 4 : 7;
    for (const Pin& pin : pins_) {
        if (!isShown(pin)) {
            continue;
        }
        const QPointF at = pixelOf(pin.position);
        paintPin(painter, pin.kind, at, sizePx);
        if (pin.kind == PinKind::Node && count <= 60) {
            painter.setPen(colors::text);
            painter.drawText(at + QPointF(7, 4),
                             fontMetrics().elidedText(fromUtf8(pin.piece->key.id), Qt::ElideMiddle, 160));
        }
    }
    // The way of the node or target under the pointer.
    const Pin* pointed = pointer_ ? pinAt(*pointer_) : nullptr;
    const Node* node =
        pointed != nullptr && pointed->piece ? nodeAt(*authoring_.project(), pointed->piece->key) : nullptr;
    const std::string& here = authoring_.level()->id;
    if (node != nullptr && node->target && pointed->piece->key.level == here && targetLevelOf(here, *node) == here) {
        painter.setPen(QPen(colors::selected, 1.5, Qt::DashLine));
        painter.drawLine(pixelOf(node->position), pixelOf(node->target->position));
    }
}

void WorldMap::paintCamera(QPainter& painter) const {
    const Camera& camera = viewport_.camera();
    const auto corner = [&](double turnDeg, double reachPx) {
        const Vec3 offset = rotatedByYaw({reachPx, 0, 0}, camera.yawDeg + turnDeg);
        return pixelOf(camera.pivot()) + QPointF(offset.x, offset.y);
    };
    painter.setPen(QPen(colors::window, 1.2));
    painter.setBrush(Qt::white);
    painter.drawPolygon(QPolygonF({corner(0, 11), corner(135, 9), corner(180, 3), corner(-135, 9)}));
}

void WorldMap::paintKey(QPainter& painter) const {
    const std::array names{tr("Targets: %1"), tr("Nodes: %1"), tr("Warnings: %1"), tr("Errors: %1")};
    QStringList lines;
    for (std::size_t kind = 0; kind < names.size(); ++kind) {
        lines << names[kind].arg(std::ranges::count(pins_, static_cast<PinKind>(kind), &Pin::kind)).prepend("      ");
    }
    if (const std::optional<Streaming>& streaming = authoring_.level()->streaming) {
        lines << tr("Cells of %1 m").arg(streaming->cellSizeCm / 100);
    }
    if (!authoring_.problems().hasChecked()) {
        lines << tr("Not checked yet");
    }
    lines << tr("A click flies there") << tr("Esc closes the map");
    const QRectF card = paintCard(painter, {{}, size()}, {8, 8}, Qt::AlignLeft | Qt::AlignTop, lines.join('\n'));
    const double rowPx = (card.height() - 12) / static_cast<double>(lines.size());
    for (std::size_t kind = 0; kind < names.size(); ++kind) {
        paintPin(painter, static_cast<PinKind>(kind),
                 card.topLeft() + QPointF(15, 6 + rowPx * (static_cast<double>(kind) + 0.5)), 7);
    }
}

void WorldMap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), colors::window);
    if (authoring_.level() == nullptr) {
        return;
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(
        QRectF(pixelOf({reliefAreaCm_.left(), reliefAreaCm_.top(), 0}), reliefAreaCm_.size() / cmPerPixel_), relief_);
    paintCells(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintPins(painter);
    paintCamera(painter);
    paintKey(painter);
    if (pointer_ && !(pressed_ && dragged_)) {
        paintCard(painter, {{}, size()}, *pointer_ + QPointF(14, 16), Qt::AlignLeft | Qt::AlignTop, words());
    }
}

} // namespace waygate
