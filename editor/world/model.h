#pragma once

#include "editor/world/mesh_shape.h"
#include "editor/world/meshes/bounds_tree.h"
#include "editor/world/meshes/geometry_file.h"

namespace waygate {

/// A geometry file that is ready for rays, in its own frame, so that moving it rebuilds nothing.
class Model {
public:
    static Result<std::shared_ptr<const Model>> build(GeometryFile file, const JobControl& work = {});

    [[nodiscard]] const GeometryFile& file() const { return file_; }

    /// Only of an instance that collides.
    [[nodiscard]] const MeshShape& shapeOf(const MeshInstance& instance) const { return *shapes_[instance.mesh]; }

    /// The instances that collide, by their index in the file.
    [[nodiscard]] const BoundsTree& colliders() const { return colliders_; }

    /// The instances that collide and are a kilometre wide or more, which a sky is.
    [[nodiscard]] const std::vector<std::uint32_t>& vastInstances() const { return vastInstances_; }

    /// Whether it is the inside of a building or cave: its ceilings lie above its floors, where a solid's undersides
    /// lie below its tops. An editor draws only the front of its faces, as Unreal does, so that one can look in.
    [[nodiscard]] bool isInterior() const { return isInterior_; }

private:
    GeometryFile file_;
    std::vector<std::unique_ptr<const MeshShape>> shapes_;
    BoundsTree colliders_;
    std::vector<std::uint32_t> vastInstances_;
    bool isInterior_ = false;
};

/// How far from the born point a shell must stay, all around, to count as a sky.
inline constexpr double leastSkyRadiusCm = 50'000;

} // namespace waygate
