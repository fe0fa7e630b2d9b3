#pragma once

#include "editor/world/meshes/bounds.h"

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace waygate {

using Triangle = std::array<Vec3, 3>;

/// Triangles in centimetres and Unreal's axes, about the mesh's own origin.
/// In a well-made file cross(b - a, c - a) points outwards; draw both sides all the same.
struct TriangleMesh {
    std::vector<std::array<float, 3>> vertices;
    std::vector<std::array<std::uint32_t, 3>> triangles;
    Bounds bounds;
    std::size_t gridColumns = 0; ///< of a heightmap, whose vertices lie row by row; otherwise 0

    [[nodiscard]] Vec3 vertex(std::size_t index) const {
        return {vertices[index][0], vertices[index][1], vertices[index][2]};
    }
    [[nodiscard]] Triangle triangle(std::size_t index) const {
        return {vertex(triangles[index][0]), vertex(triangles[index][1]), vertex(triangles[index][2])};
    }
    void addVertex(Vec3 point) {
        vertices.push_back({static_cast<float>(point.x), static_cast<float>(point.y), static_cast<float>(point.z)});
        bounds.add(vertex(vertices.size() - 1));
    }
};

/// The cube from -0.5 to 0.5, which every box shares.
const std::shared_ptr<const TriangleMesh>& unitCube();

/// A mesh's place in a level: scaled, then turned, then moved.
struct Placement {
    Vec3 position;
    double yawDeg = 0;
    Vec3 scale{1, 1, 1}; ///< a box's size; otherwise 1

    [[nodiscard]] Vec3 toWorld(Vec3 local) const {
        return position + rotatedByYaw({local.x * scale.x, local.y * scale.y, local.z * scale.z}, yawDeg);
    }
    bool operator==(const Placement&) const = default;
};

/// One entry of Level::geometry, ready to draw. The same `mesh` pointer means the same triangles.
struct PlacedMesh {
    std::shared_ptr<const TriangleMesh> mesh; ///< null if its file did not load
    Placement placement;
    Bounds bounds; ///< in the level

    bool operator==(const PlacedMesh&) const = default;
};

} // namespace waygate
