#include "editor/world/meshes/triangle_mesh.h"

namespace waygate {

const std::shared_ptr<const TriangleMesh>& unitCube() {
    static const std::shared_ptr<const TriangleMesh> cube = [] {
        auto mesh = std::make_shared<TriangleMesh>();
        for (const double z : {-0.5, 0.5}) {
            for (const double y : {-0.5, 0.5}) {
                for (const double x : {-0.5, 0.5}) {
                    mesh->addVertex({x, y, z});
                }
            }
        }
        mesh->triangles = {{0, 2, 3}, {0, 3, 1}, {4, 5, 7}, {4, 7, 6}, {0, 1, 5}, {0, 5, 4},
                           {2, 6, 7}, {2, 7, 3}, {0, 4, 6}, {0, 6, 2}, {1, 3, 7}, {1, 7, 5}};
        return mesh;
    }();
    return cube;
}

} // namespace waygate
