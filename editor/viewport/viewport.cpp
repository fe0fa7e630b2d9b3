#include "editor/viewport/viewport.h"

#include "editor/viewport/overlay_painting.h"
#include "editor/viewport/scene_renderer.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QPainter>

namespace waygate {
namespace {

/// Multisampling is slow without a graphics card, so a picture at rest is averaged with these shifted ones.
constexpr std::array<QPointF, 4> smoothingShiftsPx{{{-0.13, -0.38}, {0.38, -0.13}, {0.13, 0.38}, {-0.38, 0.13}}};
constexpr int restBeforeSmoothingMs = 200;

/// A picture in motion has fewer pixels if that is what it takes to keep to this time.
constexpr double frameBudgetMs = 50;
constexpr double leastDraftPixelRatio = 0.66;

} // namespace

Viewport::Viewport(QWidget* parent) : QWidget(parent) {
    setObjectName("viewport");
    setAccessibleName(tr("Viewport"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(240, 160);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    flightTimer_.setObjectName("flight");
    flightTimer_.setInterval(15);
    connect(&flightTimer_, &QTimer::timeout, this, &Viewport::flyOneStep);
}

Viewport::~Viewport() = default;

void Viewport::addLayer(ViewportLayer* layer) {
    if (std::ranges::find(layers_, layer) == layers_.end()) {
        layers_.push_back(layer);
        refresh();
    }
}

void Viewport::removeLayer(ViewportLayer* layer) {
    if (dragging_ == layer) {
        dragging_ = nullptr;
    }
    if (std::erase(layers_, layer) > 0) {
        refresh();
    }
}

void Viewport::refresh() {
    sceneIsStale_ = true;
    update();
}

void Viewport::setCamera(const Camera& camera) {
    if (camera_ != camera) {
        camera_ = camera;
        imageFits_ = {};
        update();
        emit cameraChanged();
    }
}

void Viewport::frame(const Box& box) {
    Camera camera = camera_;
    camera.frame(box);
    setCamera(camera);
}

void Viewport::frameFocus() {
    if (const ViewportLayer* layer = offer([](ViewportLayer& one) { return one.focusBox().has_value(); })) {
        frame(*layer->focusBox());
    }
}

void Viewport::setTopView(bool top) {
    if (top == camera_.orthographic) {
        return;
    }
    Camera camera = camera_;
    if (top) {
        beforeTopView_ = camera_;
    }
    camera.orthographic = top;
    camera.yawDeg = top ? -90 : beforeTopView_.yawDeg;
    camera.pitchDeg = top ? -90 : beforeTopView_.pitchDeg;
    camera.setPivot(camera_.pivot());
    setCamera(camera);
}

const Scene& Viewport::scene() {
    if (std::exchange(sceneIsStale_, false)) {
        Scene fresh;
        for (ViewportLayer* layer : layers_) {
            layer->addToScene(fresh);
        }
        if (!fresh.rendersLike(scene_)) {
            imageFits_ = {};
        }
        scene_ = std::move(fresh);
    }
    return scene_;
}

bool Viewport::canRender() {
    if (!std::exchange(triedRenderer_, true)) {
        renderer_ = makeSceneRenderer();
    }
    return renderer_ != nullptr;
}

QImage Viewport::renderAside(const Scene& scene, const Projection& view) {
    return canRender() ? renderer_->render(scene, view, devicePixelRatioF(), {}) : QImage();
}

void Viewport::renderFirstImage() {
    const bool inMotion = smoothingTimer_.isActive();
    const double scale = inMotion ? draftScale_ : 1;
    QElapsedTimer clock;
    clock.start();
    ++renderCount_;
    image_ = renderer_->render(scene_, projection(), devicePixelRatioF() * scale, smoothingShiftsPx.front());
    imageFits_ = QSizeF(size()) * devicePixelRatioF();
    samplesInImage_ = scale < 1 ? 0 : 1;
    if (inMotion) {
        const double change = std::sqrt(frameBudgetMs / std::max(1.0, static_cast<double>(clock.elapsed())));
        draftScale_ =
            std::min(std::max(scale * std::clamp(change, 0.8, 1.1), leastDraftPixelRatio / devicePixelRatioF()), 1.0);
    }
    smoothingTimer_.start(restBeforeSmoothingMs);
}

void Viewport::smoothEdges() {
    const Scene& current = scene();
    if (imageFits_ != QSizeF(size()) * devicePixelRatioF() || image_.isNull() || !isVisible()) {
        imageFits_ = {};
        return;
    }
    ++renderCount_;
    const QImage sample =
        renderer_->render(current, projection(), devicePixelRatioF(), smoothingShiftsPx[samplesInImage_]);
    if (++samplesInImage_ == 1) {
        image_ = sample;
    } else {
        QPainter painter(&image_);
        painter.setOpacity(1.0 / samplesInImage_);
        painter.drawImage(0, 0, sample);
    }
    if (samplesInImage_ < std::ssize(smoothingShiftsPx)) {
        smoothingTimer_.start(20);
    }
    update();
}

void Viewport::paintEvent(QPaintEvent* /*event*/) {
    const Scene& current = scene();
    if (canRender() && imageFits_ != QSizeF(size()) * devicePixelRatioF()) {
        renderFirstImage();
    }
    QPainter painter(this);
    if (image_.isNull()) {
        painter.fillRect(rect(), palette().base());
    } else {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(rect(), image_);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const Projection view = projection();
    paintLabels(painter, view, current.labels);
    paintCompass(painter, view);
    for (ViewportLayer* layer : layers_) {
        painter.save();
        layer->paintOverlay(painter, view);
        painter.restore();
    }
    if (image_.isNull()) {
        paintCard(painter, view, rect().center(), Qt::AlignCenter,
                  tr("The 3D view needs OpenGL 3.3, which this display does not offer. Update the graphics driver, or "
                     "install Mesa's software renderer. Everything else works without it."),
                  palette().highlight().color());
    }
}

ViewportLayer* Viewport::offer(const std::function<bool(ViewportLayer&)>& takes) const {
    // A layer may add or remove layers as it handles the input.
    const std::vector<ViewportLayer*> layers = layers_;
    const auto found =
        std::find_if(layers.rbegin(), layers.rend(), [&](ViewportLayer* layer) { return takes(*layer); });
    return found == layers.rend() ? nullptr : *found;
}

bool Viewport::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto claims = [&](ViewportLayer& layer) { return layer.claimsKey(*static_cast<QKeyEvent*>(event)); };
        if (navigator_.drag() == Navigator::Drag::Look || offer(claims) != nullptr) {
            event->accept();
            return true;
        }
    } else if (event->type() == QEvent::FocusOut) {
        navigator_.endDrag();
        std::ranges::for_each(std::vector(layers_), &ViewportLayer::focusLost);
    } else if (event->type() == QEvent::Leave) {
        std::ranges::for_each(std::vector(layers_), &ViewportLayer::mouseLeave);
    }
    return QWidget::event(event);
}

void Viewport::pivotOnSurface(QPointF pixel) {
    std::optional<Vec3> surface;
    offer([&](ViewportLayer& layer) { return (surface = layer.surfaceOn(projection().unproject(pixel))).has_value(); });
    if (surface && !camera_.orthographic) {
        camera_.pivotDistanceCm = std::max(100.0, dot(*surface - camera_.position, camera_.forward()));
    }
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    if (dragging_ != nullptr || navigator_.drag() != Navigator::Drag::None) {
        return;
    }
    if (event->button() == Qt::LeftButton) {
        dragging_ = offer([&](ViewportLayer& layer) { return layer.mousePress(*event, projection()); });
    } else if (event->button() == Qt::MiddleButton) {
        pivotOnSurface(event->position());
    }
    if (dragging_ == nullptr) {
        navigator_.beginDrag(event->button(), event->modifiers(), event->position(), camera_);
    }
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    Projection view = projection();
    if (dragging_ != nullptr) {
        dragging_->mouseMove(*event, view);
    } else if (const Navigator::Drag drag = navigator_.drag(); drag != Navigator::Drag::None) {
        navigator_.dragTo(event->position(), view);
        if (view.camera != camera_ && (drag == Navigator::Drag::Pan || drag == Navigator::Drag::Look)) {
            emit steeredAway();
        }
        setCamera(view.camera);
    } else {
        offer([&](ViewportLayer& layer) { return layer.mouseMove(*event, view); });
    }
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (dragging_ != nullptr) {
        if (event->button() == Qt::LeftButton) {
            std::exchange(dragging_, nullptr)->mouseRelease(*event, projection());
        }
        return;
    }
    const bool looked = navigator_.drag() == Navigator::Drag::Look;
    if (navigator_.endDrag() && event->button() == Qt::RightButton) {
        offer([&](ViewportLayer& layer) { return layer.contextMenu(*event, projection()); });
    } else if (looked) {
        pivotOnSurface(rect().center());
    }
}

void Viewport::wheelEvent(QWheelEvent* event) {
    Projection view = projection();
    navigator_.turnWheel(event->angleDelta().y() / 120.0, event->position(), view);
    setCamera(view.camera);
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    if (navigator_.setKeyDown(event->key(), true)) {
        if (!flightTimer_.isActive()) {
            flightClock_.start();
            flightTimer_.start();
            emit steeredAway();
        }
    } else if (offer([&](ViewportLayer& layer) { return layer.keyPress(*event); }) == nullptr) {
        QWidget::keyPressEvent(event);
    }
}

void Viewport::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) {
        navigator_.setKeyDown(event->key(), false);
        offer([&](ViewportLayer& layer) { return layer.keyRelease(*event); });
    }
}

void Viewport::flyOneStep() {
    if (!navigator_.isFlying()) {
        flightTimer_.stop();
        return;
    }
    Camera camera = camera_;
    const double seconds = std::min(static_cast<double>(flightClock_.restart()) / 1000, 0.2);
    navigator_.fly(seconds, QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier), camera);
    setCamera(camera);
}

} // namespace waygate
