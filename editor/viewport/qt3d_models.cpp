#include "editor/viewport/qt3d_models.h"

#include "editor/viewport/vertex_data.h"

namespace waygate::qt3d {
namespace {

/// A mesh that has left the picture is likely to come back, and making its batch again costs a frame.
constexpr std::uint64_t framesKept = 300;

template <class Value>
QByteArray bytesOf(const std::vector<Value>& values) {
    return {reinterpret_cast<const char*>(values.data()), static_cast<qsizetype>(values.size() * sizeof(Value))};
}

} // namespace

ModelBatches::MeshBatch ModelBatches::make(Faces faces) {
    auto* indices = new Qt3DCore::QAttribute(new Qt3DCore::QBuffer, Qt3DCore::QAttribute::UnsignedInt, 1, 0);
    indices->setAttributeType(Qt3DCore::QAttribute::IndexAttribute);
    return {makeBatch_(faces, indices), indices};
}

void ModelBatches::upload(MeshBatch& into, const DrawnMesh& mesh) {
    // Qt3D cannot upload an empty buffer, and a triangle with one corner draws nothing.
    const QByteArray indices = mesh.indices.empty() ? bytesOf(std::vector<std::uint32_t>(3)) : bytesOf(mesh.indices);
    const auto count = static_cast<int>(indices.size() / sizeof(std::uint32_t));
    into.batch.vertices.fill(bytesOf(mesh.vertices));
    into.indices->buffer()->setData(indices);
    into.indices->setCount(count);
    into.batch.renderer->setVertexCount(count);
}

void ModelBatches::place(MeshBatch& into, std::span<const PlacedMesh> instances) const {
    into.lastFrame = frame_;
    into.batch.entity->setEnabled(true);
    if (QByteArray rows = meshInstances(instances); rows != into.instances) {
        into.batch.setInstances(rows);
        into.instances = std::move(rows);
    }
}

void ModelBatches::showTerrains(std::span<const SceneModel> models, const Projection& view, const Horizon& horizon) {
    std::size_t used = 0;
    for (const SceneModel& model : models) {
        const std::optional<TerrainDetail>& terrain = model.scenery->terrain();
        std::vector<TerrainPatch> patches =
            terrain ? terrain->patchesIn(ViewVolume(view, model.placement), horizon) : std::vector<TerrainPatch>();
        if (patches.empty()) {
            continue;
        }
        if (used == terrains_.size()) {
            terrains_.push_back(make(Faces::Both));
        }
        MeshBatch& batch = terrains_[used++];
        if (batch.source != model.scenery || batch.patches != patches) {
            upload(batch, terrain->meshOf(patches));
            batch.source = model.scenery;
            batch.patches = std::move(patches);
        }
        place(batch, std::array{PlacedMesh{model.placement, &model}});
    }
    for (MeshBatch& batch : std::span(terrains_).subspan(used)) {
        batch.batch.entity->setEnabled(false);
        batch.source.reset();
    }
}

void ModelBatches::retire() {
    for (auto entry = meshes_.begin(); entry != meshes_.end();) {
        const MeshBatch& batch = entry->second;
        batch.batch.entity->setEnabled(batch.lastFrame == frame_);
        if (batch.lastFrame + framesKept < frame_) {
            delete batch.batch.entity;
            entry = meshes_.erase(entry);
        } else {
            ++entry;
        }
    }
}

void ModelBatches::show(std::span<const SceneModel> models, const Projection& view, const Horizon& horizon) {
    ++frame_;
    showTerrains(models, view, horizon);
    for (const MeshCrowd& crowd : meshesInSight(models, view, horizon)) {
        const auto [entry, isNew] = meshes_.try_emplace({crowd.mesh.get(), crowd.faces});
        if (isNew) {
            entry->second = make(crowd.faces);
            entry->second.source = crowd.mesh;
            upload(entry->second, *crowd.mesh);
        }
        place(entry->second, crowd.instances);
    }
    retire();
}

} // namespace waygate::qt3d
