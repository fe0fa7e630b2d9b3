#pragma once

#include "editor/base/debouncer.h"
#include "editor/ui/author/editing/authoring.h"
#include "editor/viewport/viewport.h"

namespace waygate {

/// The whole level from above, with its streaming cells, nodes, targets and problems. It covers the viewport while it
/// is shown, and a click on it takes the camera there.
class WorldMap : public QWidget {
    Q_OBJECT
public:
    WorldMap(Authoring& authoring, Viewport& viewport);

    [[nodiscard]] QPointF pixelOf(Vec3 point) const;
    /// The text of the card at the pointer.
    [[nodiscard]] QString words() const;

signals:
    void shownChanged(bool shown);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// In the order of painting.
    enum class PinKind { Target, Node, Warning, Error };

    struct Pin {
        PinKind kind;
        Vec3 position;
        std::optional<Piece> piece;
        Message message; ///< of a problem
    };

    [[nodiscard]] QPointF placeAt(QPointF pixel) const;
    [[nodiscard]] const Pin* pinAt(QPointF pixel) const;
    void collectPins();
    void fitLevel();
    void moveView(QPointF centerCm, double cmPerPixel);
    void zoom(double factor, QPointF aboutPixel);
    void drawRelief();
    void flyTo(QPointF pixel);
    void paintCells(QPainter& painter) const;
    void paintPins(QPainter& painter) const;
    void paintCamera(QPainter& painter) const;
    void paintKey(QPainter& painter) const;
    static void paintPin(QPainter& painter, PinKind kind, QPointF at, double sizePx);

    Authoring& authoring_;
    Viewport& viewport_;
    std::vector<Pin> pins_;
    QPointF centerCm_;
    double cmPerPixel_ = 100;
    bool isFitted_ = true; ///< the user has neither panned nor zoomed
    QImage relief_;
    QRectF reliefAreaCm_;
    std::optional<QPointF> pointer_;
    std::optional<QPointF> pressed_;
    bool dragged_ = false;
    BackgroundJob job_;
    Debouncer reliefDue_{this, 100, &WorldMap::drawRelief};
};

} // namespace waygate
