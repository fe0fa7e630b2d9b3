#pragma once

#include "editor/world/meshes/triangle_mesh.h"

namespace waygate {

/// A connected part of a mesh that has no open edge, and so has an inside.
struct Shell {
    Bounds bounds;
    int winding = 0; ///< 1 if all its faces point outwards, -1 if all point inwards, and 0 if they are mixed
};

struct Shells {
    static constexpr std::uint32_t none = ~0U;

    std::vector<Shell> closed;
    std::vector<std::uint32_t> ofTriangle; ///< into `closed`, or `none`; empty if no part is closed

    [[nodiscard]] std::uint32_t of(std::size_t triangle) const { return closed.empty() ? none : ofTriangle[triangle]; }
};

/// Vertices count as one where only rounding parts them: exporters repeat them for each face, and Unreal works out each
/// copy anew for its box, sphere and capsule hulls.
Shells findShells(const TriangleMesh& mesh);

} // namespace waygate
