#pragma once

#include "editor/world/intersections.h"
#include "runtime/base/result.h"

struct RTCSceneTy;

namespace waygate {

/// A mesh with Embree's tree over it, in the mesh's own frame, so that moving it rebuilds nothing.
/// Embree only proposes triangles: its own tests are in single precision, and differ between processors.
class MeshShape {
public:
    static Result<std::shared_ptr<const MeshShape>> build(TriangleMesh mesh);

    explicit MeshShape(std::shared_ptr<const TriangleMesh> mesh);
    ~MeshShape();
    MeshShape(const MeshShape&) = delete;
    MeshShape& operator=(const MeshShape&) = delete;

    [[nodiscard]] const std::shared_ptr<const TriangleMesh>& mesh() const { return mesh_; }

    /// The nearest hit; of two triangles equally near, the first in the mesh.
    [[nodiscard]] std::optional<SurfaceHit> nearestHit(const Ray& ray) const;
    [[nodiscard]] bool isHitBy(const Ray& ray) const;

    /// Whether any triangle is nearer to the segment than that.
    [[nodiscard]] bool comesWithin(const Ray& segment, double radiusCm) const;

    /// Whether the point sees the mesh's inner side in all six directions.
    [[nodiscard]] bool encloses(Vec3 point) const;

private:
    struct Query;

    void trace(Query& query) const;
    [[nodiscard]] std::size_t firstOf(std::size_t group) const { return groupStarts_[group]; }

    std::shared_ptr<const TriangleMesh> mesh_;
    std::vector<std::uint32_t> groupStarts_; ///< the runs of triangles that Embree sees as one primitive, and the end
    double paddingCm_ = 0;                   ///< more than single precision can be off by, anywhere on the mesh
    RTCSceneTy* scene_ = nullptr;
};

} // namespace waygate
