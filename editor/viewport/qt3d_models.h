#pragma once

#include "editor/viewport/qt3d_batch.h"
#include "editor/viewport/scene/culling.h"

#include <functional>

namespace waygate::qt3d {

/// Keeps what is in sight of a scene's models on the graphics card, and lets go of what has long been out of sight.
class ModelBatches {
public:
    /// `makeBatch` makes a draw call for mesh.vert, with those indices.
    explicit ModelBatches(std::function<Batch(Faces, Qt3DCore::QAttribute* indices)> makeBatch)
        : makeBatch_(std::move(makeBatch)) {}

    void show(std::span<const SceneModel> models, const Projection& view, const Horizon& horizon);

private:
    struct MeshBatch {
        Batch batch;
        Qt3DCore::QAttribute* indices = nullptr;
        std::shared_ptr<const void> source; ///< kept, so that nothing else gets its address
        std::vector<TerrainPatch> patches;
        QByteArray instances;
        std::uint64_t lastFrame = 0;
    };

    MeshBatch make(Faces faces);
    static void upload(MeshBatch& into, const DrawnMesh& mesh);
    void place(MeshBatch& into, std::span<const PlacedMesh> instances) const;
    void showTerrains(std::span<const SceneModel> models, const Projection& view, const Horizon& horizon);
    void retire();

    std::function<Batch(Faces, Qt3DCore::QAttribute*)> makeBatch_;
    std::map<std::pair<const DrawnMesh*, Faces>, MeshBatch> meshes_;
    std::vector<MeshBatch> terrains_;
    std::uint64_t frame_ = 0;
};

} // namespace waygate::qt3d
