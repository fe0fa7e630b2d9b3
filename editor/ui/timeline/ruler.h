#pragma once

#include "editor/ui/timeline/time_scale.h"

#include <QRect>

class QColor;
class QPainter;

namespace waygate {

/// The times along the top of the timeline, and the lines that hang from them.
struct Ruler {
    static constexpr int heightPx = 22;

    const TimeScale& scale;
    QRect tracks; ///< with the ruler, and without the lanes' titles

    /// Leaves out the number that the playhead's flag would half cover.
    void paintTicks(QPainter& painter, Millis playheadMs) const;
    void paintCursor(QPainter& painter, Millis timeMs, const QColor& color, const QString& text) const;

private:
    [[nodiscard]] QRectF flagRect(const QPainter& painter, Millis timeMs, const QString& text) const;
};

} // namespace waygate
