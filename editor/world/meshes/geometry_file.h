#pragma once

#include "editor/world/meshes/triangle_mesh.h"
#include "runtime/base/result.h"
#include "runtime/config/level.h"

#include <filesystem>

namespace waygate {

inline constexpr std::uintmax_t maxGeometryFileBytes = std::uintmax_t{1} << 30U;
inline constexpr std::size_t maxMeshTriangles = 20'000'000;
inline constexpr std::size_t maxHeightmapSide = 4097;
inline constexpr double maxMeshReachCm = 1e9;

/// The mesh or heightmap as the level names it; empty for a box.
const std::string& fileNameOf(const Geometry& geometry);
std::filesystem::path pathOf(const Geometry& geometry, const std::filesystem::path& folder);

struct GeometryFile {
    TriangleMesh mesh;
    double unitCm = 1; ///< of a mesh: its `unit_cm`, or else its format's
};

/// Reads the file that `geometry` names, in its units and axes, but not yet placed.
/// `buffers` receives the other files that the result depends on, whether or not it is a success.
Result<GeometryFile> readGeometryFile(const Geometry& geometry, const std::filesystem::path& folder,
                                      std::vector<std::filesystem::path>* buffers = nullptr);

/// What an import would give, since wrong units are the usual mistake.
struct GeometryPreview {
    Vec3 sizeM; ///< proportional to `unitCm`, so a dialog need not read the file again
    std::size_t triangleCount = 0;
    double unitCm = 1;
    std::optional<double> likelierUnitCm; ///< given when the size is absurd for a level and this unit mends it
};

Result<GeometryPreview> previewGeometry(const Geometry& geometry, const std::filesystem::path& folder);

} // namespace waygate
