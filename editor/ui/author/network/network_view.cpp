#include "editor/ui/author/network/network_view.h"

#include "editor/base/translation.h"
#include "editor/review/network_layout.h"
#include "editor/ui/theme/colors.h"
#include "editor/ui/theme/theme.h"

#include <QGraphicsPathItem>
#include <QWheelEvent>

#include <cmath>

namespace waygate {
namespace {

constexpr QSizeF levelBoxPx{104, 34};
constexpr QSizeF levelRoomPx{118, 70};

/// Where the ray from the middle of a level's box towards that point leaves the box.
QPointF rimOf(QPointF center, QPointF towards) {
    const QPointF way = towards - center;
    return center + way / std::max(std::abs(way.x()) / (levelBoxPx.width() / 2 + 2),
                                   std::abs(way.y()) / (levelBoxPx.height() / 2 + 2));
}

QGraphicsSimpleTextItem* addCaption(QGraphicsItem* parent, const QString& text, const QFont& font, const QColor& color,
                                    QPointF center) {
    auto* caption = new QGraphicsSimpleTextItem(
        QFontMetricsF(font).elidedText(text, Qt::ElideMiddle, levelBoxPx.width() - 10), parent);
    caption->setFont(font);
    caption->setBrush(color);
    caption->setPos(center - caption->boundingRect().center());
    return caption;
}

QFont smallFontOf(const QWidget& widget) {
    QFont font = widget.font();
    font.setPixelSize(10);
    return font;
}

} // namespace

NetworkView::NetworkView() {
    setObjectName("networkView");
    setAccessibleName(tr("The levels and the nodes between them"));
    setScene(new QGraphicsScene(this));
    setRenderHint(QPainter::Antialiasing);
    setBackgroundBrush(colors::field);
    setFrameShape(QFrame::NoFrame);
    setViewportMargins(1, 1, 1, 1);
    setDragMode(ScrollHandDrag);
    setTransformationAnchor(AnchorUnderMouse);
}

void NetworkView::showNetwork(const LevelNetwork& network) {
    zoomed_ = zoomed_ && network.levels.size() == network_.levels.size();
    network_ = network;
    boxes_.clear();
    arrows_.clear();
    scene()->clear();
    const std::vector<NetworkPlace> places = layOut(network);
    for (std::size_t index = 0; index < places.size(); ++index) {
        addLevel(network.levels[index],
                 {places[index].column * levelRoomPx.width(), places[index].row * levelRoomPx.height()});
    }
    std::ranges::for_each(network.links, [this](const LevelLink& link) { addLink(link); });
    scene()->setSceneRect(scene()->itemsBoundingRect().adjusted(-6, -6, 6, 6));
    fit();
}

void NetworkView::addLevel(const NetworkLevel& level, QPointF center) {
    const bool warns = level.hasNoWayOut || level.isUnreachable;
    QPainterPath outline;
    outline.addRoundedRect({QPointF(-levelBoxPx.width() / 2, -levelBoxPx.height() / 2), levelBoxPx}, 5, 5);
    QGraphicsPathItem* box =
        scene()->addPath(outline, QPen(warns ? colors::warning : colors::faint, 1.5), colors::raised);
    box->setPos(center);
    box->setZValue(1);
    const QString note = level.hasNoWayOut      ? tr("no way out")
                         : level.isUnreachable  ? tr("nothing leads here")
                         : level.innerNodes > 0 ? tr("nodes within: %1").arg(level.innerNodes)
                                                : QString();
    addCaption(box, fromUtf8(level.id), font(), colors::text, {0, note.isEmpty() ? 0.0 : -6});
    addCaption(box, note, smallFontOf(*this), warns ? colors::warning : colors::muted, {0, 9});
    box->setToolTip(plainToolTip(fromUtf8(level.id)));
    boxes_.push_back(box);
}

void NetworkView::addLink(const LevelLink& link) {
    const QLineF straight(boxes_[link.from]->pos(), boxes_[link.to]->pos());
    // Each arrow bends to its own left, which parts the two ways. Along a row it must clear the boxes between.
    const QLineF normal = straight.normalVector().unitVector();
    const double bendPx = (straight.dy() == 0 ? levelBoxPx.height() * 1.5 : 14) + (link.returns ? 16 : 0);
    const QPointF control = straight.center() + QPointF(normal.dx(), normal.dy()) * bendPx;
    const QPointF tip = rimOf(straight.p2(), control);
    QPainterPath curve(rimOf(straight.p1(), control));
    curve.quadTo(control, tip);

    const QColor color = link.hasNoWayBack ? colors::warning : link.returns ? colors::muted : colors::accent;
    QGraphicsPathItem* arrow = scene()->addPath(curve, QPen(color, 1.4, link.returns ? Qt::DashLine : Qt::SolidLine));
    const double backDeg = QLineF(tip, control).angle();
    auto* head = new QGraphicsPolygonItem(
        QPolygonF({tip, tip + QLineF::fromPolar(8, backDeg - 25).p2(), tip + QLineF::fromPolar(8, backDeg + 25).p2()}),
        arrow);
    head->setPen(Qt::NoPen);
    head->setBrush(color);
    if (link.nodes.size() > 1) {
        addCaption(arrow, QString::number(link.nodes.size()), smallFontOf(*this), color,
                   curve.pointAtPercent(0.5) + QPointF(normal.dx(), normal.dy()) * 9);
    }
    arrows_.push_back(arrow);
}

void NetworkView::mark(const std::string& level) {
    const auto marked = static_cast<std::size_t>(std::ranges::find(network_.levels, level, &NetworkLevel::id) -
                                                 network_.levels.begin());
    for (std::size_t index = 0; index < boxes_.size(); ++index) {
        boxes_[index]->setBrush(index == marked ? colors::selection : colors::raised);
    }
    // Many arrows would hide those of the marked level.
    const double fadedOpacity = arrows_.size() > 40 ? 0.15 : 0.55;
    for (std::size_t index = 0; index < arrows_.size(); ++index) {
        const LevelLink& link = network_.links[index];
        const bool standsOut = marked == boxes_.size() || link.from == marked || link.to == marked || link.hasNoWayBack;
        arrows_[index]->setOpacity(standsOut ? 1 : fadedOpacity);
    }
    if (marked < boxes_.size()) {
        ensureVisible(boxes_[marked], 4, 4);
    }
}

QRect NetworkView::boxOf(std::size_t level) const {
    return mapFromScene(boxes_[level]->sceneBoundingRect()).boundingRect();
}

void NetworkView::fit() {
    // Below this the names cannot be read, and the user moves the picture instead.
    constexpr double smallestScale = 0.6;
    if (!zoomed_ && !boxes_.empty()) {
        const double factor = std::clamp(
            std::min((width() - 2) / sceneRect().width(), (height() - 2) / sceneRect().height()), smallestScale, 1.0);
        setTransform(QTransform::fromScale(factor, factor));
    }
}

void NetworkView::zoomBy(double factor) {
    zoomed_ = true;
    const double step = std::clamp(transform().m11() * factor, 0.05, 3.0) / transform().m11();
    scale(step, step);
}

void NetworkView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    fit();
}

void NetworkView::wheelEvent(QWheelEvent* event) {
    zoomBy(std::pow(1.2, event->angleDelta().y() / 120.0));
}

void NetworkView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal || event->key() == Qt::Key_Minus) {
        zoomBy(event->key() == Qt::Key_Minus ? 1 / 1.2 : 1.2);
    } else {
        QGraphicsView::keyPressEvent(event);
    }
}

void NetworkView::mousePressEvent(QMouseEvent* event) {
    QGraphicsView::mousePressEvent(event);
    for (std::size_t index = 0; index < boxes_.size(); ++index) {
        if (event->button() == Qt::LeftButton && boxOf(index).contains(event->pos())) {
            emit levelClicked(network_.levels[index].id);
            return;
        }
    }
}

} // namespace waygate
