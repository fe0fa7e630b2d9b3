#pragma once

#include "editor/base/debouncer.h"
#include "editor/viewport/navigator.h"
#include "editor/viewport/viewport_layer.h"

#include <QElapsedTimer>
#include <QImage>
#include <QTimer>
#include <QWidget>

namespace waygate {

class SceneRenderer;

/// Shows what its layers put in the scene. It renders only when the scene or the camera has changed.
class Viewport : public QWidget {
    Q_OBJECT
public:
    explicit Viewport(QWidget* parent = nullptr);
    ~Viewport() override;

    /// Adds a layer, which is not owned. Adding one twice, or removing one that is not there, does nothing.
    void addLayer(ViewportLayer* layer);
    void removeLayer(ViewportLayer* layer);
    /// Asks the layers for the scene again, at the next paint.
    void refresh();

    [[nodiscard]] const Camera& camera() const { return camera_; }
    void setCamera(const Camera& camera);
    [[nodiscard]] Projection projection() const { return {camera_, size()}; }
    void frame(const Box& box);
    /// Frames what the topmost layer with a focusBox() offers.
    void frameFocus();
    void setTopView(bool top);

    [[nodiscard]] const Scene& scene();
    /// Renders another picture, for an inset. The image is null without OpenGL.
    QImage renderAside(const Scene& scene, const Projection& view);
    /// Whether OpenGL is there. Without it, the viewport says so.
    bool canRender();
    [[nodiscard]] int renderCount() const { return renderCount_; }

    [[nodiscard]] QSize sizeHint() const override { return {900, 560}; }

signals:
    void cameraChanged();
    /// The user panned or flew, rather than turning about the pivot.
    void steeredAway();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    /// The topmost layer for which `takes` is true.
    ViewportLayer* offer(const std::function<bool(ViewportLayer&)>& takes) const;
    void renderFirstImage();
    void smoothEdges();
    void flyOneStep();
    void pivotOnSurface(QPointF pixel);

    std::vector<ViewportLayer*> layers_;
    ViewportLayer* dragging_ = nullptr;
    std::unique_ptr<SceneRenderer> renderer_;
    bool triedRenderer_ = false;
    Camera camera_;
    Camera beforeTopView_;
    Navigator navigator_;
    Scene scene_;
    bool sceneIsStale_ = true;
    QImage image_;
    QSizeF imageFits_;       ///< the size in device pixels that it was rendered for; empty if it is out of date
    int samplesInImage_ = 0; ///< 0 in a draft
    double draftScale_ = 1;
    int renderCount_ = 0;
    Debouncer smoothingTimer_{this, 0, &Viewport::smoothEdges};
    QTimer flightTimer_{this};
    QElapsedTimer flightClock_;
};

} // namespace waygate
