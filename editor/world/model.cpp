#include "editor/world/model.h"

#include "editor/world/meshes/file_formats.h"

namespace waygate {
namespace {

bool looksLikeInterior(const GeometryFile& file) {
    constexpr std::size_t mostSamples = 4096;
    constexpr double leastHeadroomCm = 100;
    struct Faces {
        double area = 0; ///< as seen from above
        double areaTimesHeight = 0;
    } floors, ceilings;
    const std::size_t instanceStride = file.instances.size() / mostSamples + 1;
    for (std::size_t at = 0; at < file.instances.size(); at += instanceStride) {
        const MeshInstance& instance = file.instances[at];
        if (!instance.drawn || instance.hull || file.boundsOf(instance).size().z > leastSkyRadiusCm) {
            continue;
        }
        const TriangleMesh& mesh = *file.meshes[instance.mesh];
        // An odd stride meets both triangles of a quad, and every face of a box.
        const std::size_t samples = std::max<std::size_t>(mostSamples / file.instances.size(), 64);
        const std::size_t stride = (mesh.triangles.size() / samples) | 1U;
        const double weight = static_cast<double>(stride) * (instance.transform.determinant() < 0 ? -1 : 1);
        for (std::size_t index = 0; index < mesh.triangles.size(); index += stride) {
            const auto [a, b, c] = transformed(mesh.triangle(index), instance.transform);
            const double upwards = cross(b - a, c - a).z * weight;
            Faces& faces = upwards > 0 ? floors : ceilings;
            faces.area += std::abs(upwards);
            faces.areaTimesHeight += std::abs(upwards) * (a.z + b.z + c.z) / 3;
        }
    }
    return std::min(floors.area, ceilings.area) > std::max(floors.area, ceilings.area) / 4 &&
           ceilings.areaTimesHeight / ceilings.area > floors.areaTimesHeight / floors.area + leastHeadroomCm;
}

} // namespace

Result<std::shared_ptr<const Model>> Model::build(GeometryFile file, const JobControl& work) {
    const auto model = std::make_shared<Model>();
    std::vector<Bounds> bounds(file.instances.size());
    model->shapes_.resize(file.meshes.size());
    for (std::uint32_t index = 0; index < bounds.size(); ++index) {
        const MeshInstance& instance = file.instances[index];
        if (!instance.collides) {
            continue;
        }
        if (work.isCancelled()) {
            return cancelledError();
        }
        std::unique_ptr<const MeshShape>& shape = model->shapes_[instance.mesh];
        shape = shape ? std::move(shape) : MeshShape::build(file.meshes[instance.mesh]);
        if (!shape) {
            return Error{
                Text("world.no_collision", "Collision could not be built for it. The machine may be out of memory.")};
        }
        bounds[index] = file.boundsOf(instance);
        if (std::min(bounds[index].size().x, bounds[index].size().y) >= 2 * leastSkyRadiusCm) {
            model->vastInstances_.push_back(index);
        }
    }
    model->colliders_ = BoundsTree(bounds);
    model->isInterior_ = looksLikeInterior(file);
    model->file_ = std::move(file);
    return std::shared_ptr<const Model>(model);
}

} // namespace waygate
