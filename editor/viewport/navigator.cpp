#include "editor/viewport/navigator.h"

#include <algorithm>

namespace waygate {
namespace {

constexpr double degPerPixel = 0.22;
constexpr double clickSlackPx = 4;

void zoomAbout(Vec3 anchor, double factor, Camera& camera) {
    const double distance = std::clamp(camera.pivotDistanceCm * factor, 100.0, 2e6);
    // At the closest the camera pushes its pivot ahead, so that the wheel never gets stuck.
    const double travel = factor < 1 && !camera.orthographic ? factor : distance / camera.pivotDistanceCm;
    camera.position = anchor + (camera.position - anchor) * travel;
    camera.pivotDistanceCm = distance;
}

std::optional<Vec3> flyingDirection(int key, const Camera& camera) {
    if (const std::optional<Vec3> way = walkingDirection(key)) {
        return camera.forward() * way->x + camera.right() * way->y;
    }
    return key == Qt::Key_E || key == Qt::Key_Q ? std::optional(Vec3{0, 0, key == Qt::Key_E ? 1.0 : -1.0})
                                                : std::nullopt;
}

} // namespace

std::optional<Vec3> walkingDirection(int key) {
    switch (key) {
    case Qt::Key_W:
    case Qt::Key_Up: return Vec3{1, 0, 0};
    case Qt::Key_S:
    case Qt::Key_Down: return Vec3{-1, 0, 0};
    case Qt::Key_D:
    case Qt::Key_Right: return Vec3{0, 1, 0};
    case Qt::Key_A:
    case Qt::Key_Left: return Vec3{0, -1, 0};
    default: return std::nullopt;
    }
}

void Navigator::beginDrag(Qt::MouseButton button, Qt::KeyboardModifiers modifiers, QPointF at, const Camera& camera) {
    const bool alt = modifiers.testFlag(Qt::AltModifier);
    last_ = at;
    travelledPx_ = 0;
    if (button == Qt::RightButton && alt) {
        drag_ = Drag::Dolly;
    } else if (button == Qt::MiddleButton || camera.orthographic) {
        drag_ = Drag::Pan;
    } else {
        drag_ = button == Qt::RightButton ? Drag::Look : Drag::Orbit;
    }
}

void Navigator::dragTo(QPointF at, Projection& view) {
    const QPointF by = at - std::exchange(last_, at);
    travelledPx_ += by.manhattanLength();
    Camera& camera = view.camera;
    switch (drag_) {
    case Drag::None: break;
    case Drag::Look: camera.look(by.x() * degPerPixel, -by.y() * degPerPixel); break;
    case Drag::Orbit: camera.orbit(by.x() * degPerPixel, -by.y() * degPerPixel); break;
    case Drag::Dolly: zoomAbout(camera.pivot(), std::exp(-(by.x() + by.y()) * 0.004), camera); break;
    case Drag::Pan:
        camera.position =
            camera.position + (camera.up() * by.y() - camera.right() * by.x()) * view.cmPerPixelAt(camera.pivot());
        break;
    }
}

bool Navigator::endDrag() {
    keys_.clear();
    return std::exchange(drag_, Drag::None) != Drag::None && travelledPx_ < clickSlackPx;
}

void Navigator::turnWheel(double notches, QPointF at, Projection& view) {
    if (drag_ == Drag::Look) {
        travelledPx_ = clickSlackPx;
        speedFactor_ = std::clamp(speedFactor_ * std::pow(1.25, notches), 0.05, 50.0);
        return;
    }
    Camera& camera = view.camera;
    const Vec3 anchor = view.unproject(at).meet(camera.pivot(), camera.forward()).value_or(camera.pivot());
    zoomAbout(anchor, std::pow(0.82, notches), camera);
}

bool Navigator::setKeyDown(int key, bool down) {
    if (!flyingDirection(key, {}) || drag_ != Drag::Look) {
        return false;
    }
    travelledPx_ = clickSlackPx;
    if (down) {
        keys_.insert(key);
    } else {
        keys_.remove(key);
    }
    return true;
}

void Navigator::fly(double seconds, bool fast, Camera& camera) const {
    const double cmPerSecond = std::clamp(camera.pivotDistanceCm, 1200.0, 20000.0) * speedFactor_ * (fast ? 4 : 1);
    for (const int key : keys_) {
        camera.position = camera.position + *flyingDirection(key, camera) * (cmPerSecond * seconds);
    }
}

} // namespace waygate
