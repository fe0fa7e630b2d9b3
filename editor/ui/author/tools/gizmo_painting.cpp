#include "editor/ui/author/tools/gizmo_painting.h"

#include "editor/ui/theme/colors.h"

#include <QPainter>

namespace waygate {
namespace {

constexpr QColor gizmoShadow{10, 12, 16, 170};

QColor colorOf(const GizmoHandle& handle) {
    if (handle.direction == Vec3{}) {
        return Qt::white;
    }
    return axisColor(handle.direction.x != 0 ? 0 : handle.direction.y != 0 ? 1 : 2);
}

void paintStroke(QPainter& painter, const QPolygonF& line, const QColor& color) {
    for (const QPen& pen : {QPen(gizmoShadow, 5.5), QPen(color, 3)}) {
        painter.setPen(pen);
        painter.drawPolyline(line);
    }
    painter.setPen(QPen(gizmoShadow, 1.2));
    painter.setBrush(color);
}

void paintHandle(QPainter& painter, const GizmoHandle& handle, const QColor& color) {
    const QPolygonF outline(QList<QPointF>(handle.outline.begin(), handle.outline.end()));
    if (outline.size() == 1) {
        painter.setPen(QPen(gizmoShadow, 1.5));
        painter.setBrush(color);
        painter.drawEllipse(outline.front(), 6.5, 6.5);
        return;
    }
    if (handle.grip == Grip::Level) {
        painter.setPen(QPen(color, 1.4));
        painter.setBrush(withAlpha(color, 90));
        painter.drawPolygon(outline);
        return;
    }
    paintStroke(painter, outline, color);
    const QPointF tip = outline.back();
    if (handle.grip == Grip::Face) {
        painter.drawRect(QRectF(tip - QPointF(6, 6), QSizeF(12, 12)));
    } else if (handle.grip == Grip::Axis) {
        const QPointF along = (tip - outline.front()) / QLineF(outline.front(), tip).length();
        const QPointF across(-along.y() * 6.5, along.x() * 6.5);
        painter.drawPolygon(QPolygonF({tip + along * 6, tip - along * 11 + across, tip - along * 11 - across}));
    }
}

} // namespace

void paintGizmo(QPainter& painter, const Gizmo& gizmo, const GizmoHandle* hot) {
    // Backwards, so that the handle that wins a click lies on top.
    std::for_each(gizmo.handles.rbegin(), gizmo.handles.rend(), [&](const GizmoHandle& handle) {
        paintHandle(painter, handle, hot != nullptr && hot->sameAs(handle) ? QColor(0xffe95c) : colorOf(handle));
    });
}

} // namespace waygate
