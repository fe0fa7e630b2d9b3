#pragma once

#include "editor/viewport/scene/scene.h"
#include "editor/viewport/scene/scenery.h"

#include <span>

namespace waygate {

// What of a scene is worth drawing from one camera.

/// Which of a mesh's faces are drawn, as it is wound in the picture.
enum class Faces { Both, Fronts, Backs };

struct PlacedMesh {
    Transform transform; ///< into the level
    const SceneModel* model = nullptr;
};

/// The instances of one mesh at one level of detail, near to far.
struct MeshCrowd {
    std::shared_ptr<const DrawnMesh> mesh;
    Faces faces = Faces::Both;
    std::vector<PlacedMesh> instances;
};

/// That of the landscape under the camera. It refers to the models.
Horizon horizonOf(std::span<const SceneModel> models, const Projection& view);

std::vector<MeshCrowd> meshesInSight(std::span<const SceneModel> models, const Projection& view,
                                     const Horizon& horizon = {});
/// A small cylinder becomes a box, which has a tenth of its triangles.
std::vector<SceneShape> shapesInSight(std::span<const SceneShape> shapes, const Projection& view,
                                      const Horizon& horizon = {});
std::vector<SceneLine> linesInSight(std::span<const SceneLine> lines, const Projection& view,
                                    const Horizon& horizon = {});

} // namespace waygate
