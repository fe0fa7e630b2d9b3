#pragma once

#include "editor/world/content_key.h"
#include "editor/world/intersections.h"
#include "editor/world/shells.h"

#include <functional>

struct RTCSceneTy;

namespace waygate {

/// A mesh with Embree's tree over it, in the mesh's own frame, so that all its instances share one.
/// Embree only proposes triangles: its own tests are in single precision, and differ between processors.
class MeshShape {
public:
    /// Null if Embree fails, as it does when memory runs out.
    static std::unique_ptr<const MeshShape> build(std::shared_ptr<const TriangleMesh> mesh);

    explicit MeshShape(std::shared_ptr<const TriangleMesh> mesh);
    ~MeshShape();
    MeshShape(const MeshShape&) = delete;
    MeshShape& operator=(const MeshShape&) = delete;

    [[nodiscard]] const TriangleMesh& mesh() const { return *mesh_; }
    [[nodiscard]] const Shells& shells() const { return shells_; }
    [[nodiscard]] ContentKey key() const { return key_; }

    /// The nearest hit; of two triangles equally near, the first in the mesh.
    [[nodiscard]] std::optional<SurfaceHit> nearestHit(const Ray& ray) const;

    /// Calls `visit` for the triangles that touch the region and some near it, in no fixed order, until it returns
    /// true.
    bool anyTriangleNear(const Bounds& region, const std::function<bool(const Triangle&)>& visit) const;

    /// The closed shells that hold the point, however they are wound, ascending.
    [[nodiscard]] std::vector<std::uint32_t> shellsAround(Vec3 point) const;

private:
    struct Query;

    void trace(Query& query) const;
    [[nodiscard]] std::size_t firstOf(std::size_t group) const { return groupStarts_[group]; }

    std::shared_ptr<const TriangleMesh> mesh_;
    Shells shells_;
    ContentKey key_;
    std::vector<std::uint32_t> groupStarts_; ///< the runs of triangles that Embree sees as one primitive, and the end
    double paddingCm_ = 0;                   ///< more than single precision can be off by, anywhere on the mesh
    RTCSceneTy* scene_ = nullptr;            ///< null if it is quicker to try every triangle
};

} // namespace waygate
