#pragma once

#include "editor/viewport/camera.h"
#include "editor/viewport/scene.h"

#include <QImage>

#include <memory>

namespace waygate {

/// Scene and camera in, image out. Nothing outside its implementation knows of Qt3D. Labels are not its job.
class SceneRenderer {
public:
    virtual ~SceneRenderer() = default;

    /// `shiftPx` moves the picture by a part of a device pixel; averaging several smooths its edges.
    /// A null image means that the driver drew nothing.
    virtual QImage render(const Scene& scene, const Projection& projection, double pixelRatio, QPointF shiftPx) = 0;
};

/// Null where there is no OpenGL 3.3.
std::unique_ptr<SceneRenderer> makeSceneRenderer();

} // namespace waygate
