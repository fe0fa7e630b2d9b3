#pragma once

#include "editor/ui/context/editor_context.h"
#include "editor/ui/timeline/lane_painter.h"

#include <QAbstractScrollArea>

namespace waygate {

/// The lanes of the context's session, each player's under its name, with those of a compared run beside them.
class TimelineView : public QAbstractScrollArea {
    Q_OBJECT
public:
    explicit TimelineView(EditorContext& context, QWidget* parent = nullptr);

    [[nodiscard]] const TimeScale& scale() const { return scale_; }
    void showAll();
    /// With a margin on either side.
    void showRange(Millis fromMs, Millis toMs);
    /// About the playhead. A factor below 1 zooms in.
    void zoom(double factor);

    /// The middle of the first such lane at that time, in the viewport() widget; it is scrolled into sight.
    std::optional<QPoint> pointOf(std::uint16_t source, LaneKind kind, Millis timeMs);
    [[nodiscard]] QString toolTipAt(QPoint point) const;

    [[nodiscard]] QSize sizeHint() const override { return {800, 200}; }

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Row {
        const Session* session = nullptr;
        const Lane* lane = nullptr; ///< null in a player's heading
        std::uint16_t source = 0;
    };

    void listRows();
    void rebuildRows();
    void addRows(const Session& session, std::uint16_t source, bool withHeading);
    void revealEpisode();
    void revealParty(const Episode& episode);
    void scaleChanged();
    [[nodiscard]] QRect rowRect(std::size_t index) const;
    [[nodiscard]] const Row* rowAt(QPoint point) const;
    [[nodiscard]] LaneView viewOf(const Row& row) const;
    void paintRowTitle(QPainter& painter, const Row& row, const QRect& rect) const;
    void paintRows(QPainter& painter) const;

    void choose(const Row& row, double xPx);

    EditorContext& context_;
    TimeScale scale_;
    std::vector<Row> rows_;
    std::set<std::uint16_t> folded_; ///< sources that show only their main lanes
    QPoint lastMouse_;
    bool scrubbing_ = false;
};

} // namespace waygate
