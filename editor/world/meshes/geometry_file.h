#pragma once

#include "editor/base/job.h"
#include "editor/world/meshes/heightfield.h"
#include "runtime/base/result.h"
#include "runtime/config/level.h"

#include <filesystem>

namespace waygate {

inline constexpr std::uintmax_t maxGeometryFileBytes = std::uintmax_t{1} << 30U;
inline constexpr std::size_t maxMeshTriangles = 20'000'000; ///< a mesh counts once, however often it is placed
inline constexpr std::size_t maxMeshInstances = 4'000'000;
inline constexpr std::size_t maxHeightmapSide = 32'768;
inline constexpr std::size_t maxHeightmapSamples = 300'000'000;
inline constexpr double maxMeshReachCm = 1e9;

/// The mesh or heightmap as the level names it; empty for a box.
const std::string& fileNameOf(const Geometry& geometry);
std::filesystem::path pathOf(const std::string& fileName, const std::filesystem::path& folder);
inline std::filesystem::path pathOf(const Geometry& geometry, const std::filesystem::path& folder) {
    return pathOf(fileNameOf(geometry), folder);
}

/// One placing of a shared mesh.
struct MeshInstance {
    Transform transform;
    std::uint32_t mesh = 0;   ///< into GeometryFile::meshes
    std::uint32_t object = 0; ///< into GeometryFile::objects; a hull has that of its visible mesh
    bool drawn = true;
    bool collides = true;
    bool hull = false;
};

struct MeshObject {
    std::string name;
    std::optional<std::uint32_t> parent; ///< it comes earlier in the list
};

struct MissingTile {
    std::string file; ///< as the level would name it
    Bounds bounds;
    bool ofHoles = false;
};

/// What a mesh or heightmap holds, in centimetres and Unreal's axes, about its own origin.
struct GeometryFile {
    std::vector<std::shared_ptr<const TriangleMesh>> meshes;
    std::vector<MeshObject> objects;
    std::vector<MeshInstance> instances;
    std::shared_ptr<const Heightfield> landscape; ///< null for a mesh
    Bounds bounds;
    double unitCm = 1;                     ///< of a mesh: its `unit_cm`, or else its format's
    std::vector<std::string> idlePatterns; ///< those of `ignore` that match nothing
    std::vector<MissingTile> missingTiles;

    [[nodiscard]] Bounds boundsOf(const MeshInstance& instance) const {
        return instance.transform.boundsOf(meshes[instance.mesh]->bounds);
    }
};

/// Reads the file that `geometry` names, but does not place it. `others` receives the other files that the result
/// depends on, missing ones too, whether or not it is a success.
Result<GeometryFile> readGeometryFile(const Geometry& geometry, const std::filesystem::path& folder,
                                      std::vector<std::filesystem::path>* others = nullptr,
                                      const JobControl& work = {});

/// What an import would give, since wrong units are the usual mistake.
struct GeometryPreview {
    Vec3 sizeM;                    ///< proportional to `unitCm`, so a dialog need not read the file again
    std::size_t triangleCount = 0; ///< a mesh counts once
    double unitCm = 1;
    std::optional<double> likelierUnitCm; ///< given when the size is absurd for a level and this unit mends it
    std::size_t instanceCount = 0;        ///< that are drawn
    std::size_t hullCount = 0;
};

Result<GeometryPreview> previewGeometry(const Geometry& geometry, const std::filesystem::path& folder);

} // namespace waygate
