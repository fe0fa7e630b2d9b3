#pragma once

#include "editor/world/meshes/transform.h"

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace waygate {

using Triangle = std::array<Vec3, 3>;

inline Bounds boundsOf(const Triangle& triangle) {
    Bounds bounds{triangle[0], triangle[0]};
    bounds.add(triangle[1]);
    bounds.add(triangle[2]);
    return bounds;
}

inline Triangle transformed(const Triangle& triangle, const Transform& transform) {
    return {transform.pointOf(triangle[0]), transform.pointOf(triangle[1]), transform.pointOf(triangle[2])};
}

/// Triangles in centimetres and Unreal's axes, about the mesh's own origin.
/// In a well-made file cross(b - a, c - a) points outwards; draw both sides all the same.
struct TriangleMesh {
    std::vector<std::array<float, 3>> vertices;
    std::vector<std::array<std::uint32_t, 3>> triangles;
    Bounds bounds;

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

} // namespace waygate
