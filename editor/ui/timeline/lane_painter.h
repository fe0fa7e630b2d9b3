#pragma once

#include "editor/session/session.h"
#include "editor/ui/timeline/time_scale.h"

#include <QIcon>
#include <QRectF>

class QPainter;

namespace waygate {

/// One lane of one session, laid over a time scale.
struct LaneView {
    const Session& session;
    const Lane& lane;
    const TimeScale& scale;
    Millis shiftMs = 0; ///< added to the session's times, to line it up with another

    /// `selected` is the subject to outline.
    void paint(QPainter& painter, const QRectF& row, std::optional<std::size_t> selected) const;
    /// What is drawn at that x: a mark before a span, and a span before the backdrop.
    [[nodiscard]] std::optional<TimelineBlock> blockAt(double xPx) const;
    [[nodiscard]] QString describe(const TimelineBlock& block) const;
    [[nodiscard]] Millis endOf(const TimelineItem& item) const;
};

QIcon laneIcon(const Lane& lane);

} // namespace waygate
