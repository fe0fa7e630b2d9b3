#pragma once

#include "editor/viewport/scene/camera.h"
#include "editor/viewport/scene/scene.h"

#include <span>

class QFontMetrics;
class QPainter;

namespace waygate {

struct LabelPill {
    const SceneLabel* label = nullptr;
    QPointF at; ///< of its stem's foot
    QRectF rect;
    QString text;
};

/// The labels that find room, and where.
std::vector<LabelPill> layOutLabels(const QFontMetrics& metrics, const Projection& view,
                                    std::span<const SceneLabel> labels);
void paintLabels(QPainter& painter, const Projection& view, std::span<const SceneLabel> labels);

/// Paints the three axes in the lower left corner, and in the top view a scale.
void paintCompass(QPainter& painter, const Projection& view);

/// Paints plain text on a dark card that is readable over any picture, and returns its place. `alignment` says which
/// point of the card `anchor` is; the card is kept inside the view.
QRectF paintCard(QPainter& painter, const Projection& view, QPointF anchor, Qt::Alignment alignment,
                 const QString& text, const QColor& accent = {});

} // namespace waygate
