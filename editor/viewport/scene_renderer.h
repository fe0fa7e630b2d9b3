#pragma once

#include "editor/viewport/scene/camera.h"
#include "editor/viewport/scene/scene.h"

#include <QImage>

#include <memory>

namespace waygate {

/// Turns a scene and a camera into an image, without the labels. Only its implementation knows of Qt3D.
class SceneRenderer {
public:
    virtual ~SceneRenderer() = default;

    /// Renders the scene; the image is null if the driver drew nothing. `shiftPx` moves the picture by a part of a
    /// device pixel, so that the average of several has smooth edges.
    virtual QImage render(const Scene& scene, const Projection& projection, double pixelRatio, QPointF shiftPx) = 0;
};

/// Makes the renderer; null where there is no OpenGL 3.3.
std::unique_ptr<SceneRenderer> makeSceneRenderer();

} // namespace waygate
