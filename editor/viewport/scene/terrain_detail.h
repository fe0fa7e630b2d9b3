#pragma once

#include "editor/base/job.h"
#include "editor/viewport/scene/horizon.h"
#include "editor/viewport/scene/mesh_details.h"
#include "editor/viewport/scene/view_volume.h"
#include "editor/world/meshes/heightfield.h"

namespace waygate {

/// A square of a landscape, drawn from every 2^level-th sample.
struct TerrainPatch {
    std::size_t level = 0;
    std::size_t column = 0; ///< counted in patches of its level
    std::size_t row = 0;

    auto operator<=>(const TerrainPatch&) const = default;
};

/// Makes triangles of only what is in sight of a landscape, and of only as many as its distance calls for.
class TerrainDetail {
public:
    /// Reads every sample once.
    explicit TerrainDetail(std::shared_ptr<const Heightfield> field, const JobControl& work = {});

    [[nodiscard]] const Heightfield& field() const { return *field_; }
    /// Near to far.
    [[nodiscard]] std::vector<TerrainPatch> patchesIn(const ViewVolume& view, const Horizon& horizon = {}) const;
    /// One surface, with no cracks between patches of different levels.
    [[nodiscard]] DrawnMesh meshOf(const std::vector<TerrainPatch>& patches) const;

private:
    static constexpr std::size_t patchCells = 8;

    /// In the units of the samples.
    struct Relief {
        std::uint16_t lowest = 65535;
        std::uint16_t highest = 0;
        std::uint16_t error = 0; ///< of drawing it at its level
        bool hasVoid = false;

        [[nodiscard]] bool hasGround() const { return lowest <= highest; }
    };

    struct Grid {
        std::size_t columns = 0;
        std::size_t rows = 0;
        std::vector<Relief> reliefs;
    };

    [[nodiscard]] Relief measureFinest(const TerrainPatch& patch) const;
    [[nodiscard]] Relief measureCoarser(const TerrainPatch& patch) const;
    [[nodiscard]] const Relief* reliefOf(const TerrainPatch& patch) const;
    [[nodiscard]] Bounds boundsOf(const TerrainPatch& patch, const Relief& relief) const;
    /// The index of a sample, where those past the landscape's edge count as the edge's.
    [[nodiscard]] std::size_t sampleAt(std::size_t column, std::size_t row) const;
    [[nodiscard]] bool isVoid(std::size_t sample) const { return !field_->voids.empty() && field_->voids[sample]; }
    [[nodiscard]] DrawnMesh::Vertex vertexAt(std::size_t column, std::size_t row, std::size_t stride) const;
    /// `steps` says, for its left, right, top and bottom edges, how many of its cells make one of the neighbour's.
    void addPatch(DrawnMesh& mesh, const TerrainPatch& patch, std::array<std::size_t, 4> steps) const;

    std::shared_ptr<const Heightfield> field_;
    std::vector<Grid> grids_; ///< by level; the last has one patch
};

} // namespace waygate
