#pragma once

#include "editor/viewport/scene/terrain_detail.h"
#include "editor/world/meshes/bounds_tree.h"
#include "editor/world/meshes/geometry_file.h"

#include <map>

namespace waygate {

/// A geometry file that is ready to draw at any distance, in its own frame. It never changes, and is slow to make.
class Scenery {
public:
    /// A shared mesh in one place, or a chunk of the meshes that stand only once.
    struct Prop {
        Transform transform;
        const MeshDetails* details = nullptr;
        std::optional<std::size_t> instance; ///< into GeometryFile::instances; a chunk has none
        Vec3 center;
        double radiusCm = 0;
        double stretch = 1; ///< the most that the transform lengthens anything
    };

    /// An interior is drawn without its back faces. If the work is cancelled, the result is of no use.
    explicit Scenery(const GeometryFile& file, bool isInterior = false, const JobControl& work = {});
    Scenery(const Scenery&) = delete;
    Scenery& operator=(const Scenery&) = delete;

    [[nodiscard]] bool isInterior() const { return isInterior_; }
    /// Without what may be a sky.
    [[nodiscard]] const Bounds& bounds() const { return bounds_; }
    [[nodiscard]] const std::optional<TerrainDetail>& terrain() const { return terrain_; }

    /// The props that are in sight, and large enough to be made out.
    [[nodiscard]] std::vector<Sighted<const Prop*>> propsIn(const ViewVolume& view) const;

private:
    /// Props of about one size, which all fade from sight at about one distance.
    struct SizeClass {
        std::vector<Prop> props;
        BoundsTree tree;
    };

    void addProp(Prop prop, const Bounds& bounds);

    bool isInterior_;
    Bounds bounds_;
    std::optional<TerrainDetail> terrain_;
    std::vector<MeshDetails> details_;
    std::map<int, SizeClass> classes_; ///< by the power of two that their radii stay under
};

} // namespace waygate
