#pragma once

#include "editor/checks/level_network.h"

#include <QGraphicsView>

class QGraphicsPathItem;

namespace waygate {

/// Draws the levels as boxes, and the nodes between them as arrows. The wheel zooms, and dragging moves the picture.
class NetworkView : public QGraphicsView {
    Q_OBJECT
public:
    NetworkView();

    void showNetwork(const LevelNetwork& network);
    /// Brings out that level and its arrows.
    void mark(const std::string& level);
    /// In the viewport's pixels.
    [[nodiscard]] QRect boxOf(std::size_t level) const;

signals:
    void levelClicked(const std::string& level);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void addLevel(const NetworkLevel& level, QPointF center);
    void addLink(const LevelLink& link);
    void fit();
    void zoomBy(double factor);

    LevelNetwork network_;
    std::vector<QGraphicsPathItem*> boxes_;
    std::vector<QGraphicsPathItem*> arrows_;
    bool zoomed_ = false;
};

} // namespace waygate
