#pragma once

#include "editor/world/meshes/triangle_mesh.h"

namespace waygate {

/// Triangles as the shaders read them.
struct DrawnMesh {
    struct Vertex {
        std::array<float, 3> position;
        std::array<float, 3> normal;
    };

    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    double errorCm = 0; ///< how far it strays from the real surface
};

/// A mesh at its levels of detail.
struct MeshDetails {
    std::vector<std::shared_ptr<const DrawnMesh>> levels; ///< the first is exact
    bool isSolid = false;                                 ///< closed and wound outwards, so its backs are hidden

    /// The coarsest level that strays by no more than that.
    [[nodiscard]] const std::shared_ptr<const DrawnMesh>& levelWithin(double errorCm) const;
};

/// Simplifies the mesh in steps. With `keepsBorder`, it still meets its neighbours.
MeshDetails detailsOf(const TriangleMesh& mesh, bool keepsBorder);

} // namespace waygate
