#include "editor/viewport/scene/mesh_details.h"

#include <meshoptimizer.h>

namespace waygate {
namespace {

using Position = std::array<float, 3>;

/// Takes only the vertices that the indices name.
std::shared_ptr<const DrawnMesh> drawnMeshOf(std::vector<Position> positions, std::vector<std::uint32_t> indices,
                                             double errorCm) {
    positions.resize(meshopt_optimizeVertexFetch(positions.data(), indices.data(), indices.size(), positions.data(),
                                                 positions.size(), sizeof(Position)));
    const auto pointAt = [&](std::size_t corner) {
        const Position& position = positions[indices[corner]];
        return Vec3{position[0], position[1], position[2]};
    };
    std::vector<Vec3> normals(positions.size());
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        const Vec3 normal = cross(pointAt(first + 1) - pointAt(first), pointAt(first + 2) - pointAt(first));
        for (std::size_t corner = first; corner < first + 3; ++corner) {
            normals[indices[corner]] = normals[indices[corner]] + normal;
        }
    }
    DrawnMesh drawn{.indices = std::move(indices), .errorCm = errorCm};
    drawn.vertices.reserve(positions.size());
    for (std::size_t index = 0; index < positions.size(); ++index) {
        const double size = length(normals[index]);
        const auto [x, y, z] = size > 0 ? normals[index] * (1 / size) : Vec3{0, 0, 1};
        drawn.vertices.push_back(
            {positions[index], {static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)}});
    }
    return std::make_shared<const DrawnMesh>(std::move(drawn));
}

/// In a closed mesh, each edge is run along as often in one direction as in the other.
bool isClosed(const std::vector<std::uint32_t>& indices) {
    std::vector<std::uint64_t> rising;
    std::vector<std::uint64_t> falling;
    for (std::size_t corner = 0; corner < indices.size(); ++corner) {
        const std::uint64_t from = indices[corner];
        const std::uint64_t to = indices[corner - corner % 3 + (corner + 1) % 3];
        if (from != to) {
            (from < to ? rising : falling).push_back(std::min(from, to) << 32U | std::max(from, to));
        }
    }
    std::ranges::sort(rising);
    std::ranges::sort(falling);
    return rising == falling;
}

bool isWoundOutwards(const TriangleMesh& mesh) {
    double volume = 0;
    const Vec3 middle = mesh.bounds.center();
    for (std::size_t index = 0; index < mesh.triangles.size(); ++index) {
        const auto [a, b, c] = mesh.triangle(index);
        volume += dot(a - middle, cross(b - a, c - a));
    }
    return volume > 0;
}

} // namespace

const std::shared_ptr<const DrawnMesh>& MeshDetails::levelWithin(double errorCm) const {
    return *std::find_if(levels.rbegin(), levels.rend() - 1,
                         [&](const auto& level) { return level->errorCm <= errorCm; });
}

MeshDetails detailsOf(const TriangleMesh& mesh, bool keepsBorder) {
    // Exporters repeat a vertex for each of its normals, and the simplifier would keep all those seams.
    std::vector<std::uint32_t> indices(3 * mesh.triangles.size());
    std::vector<std::uint32_t> welded(mesh.vertices.size());
    std::vector<Position> positions(meshopt_generateVertexRemap(welded.data(), mesh.triangles.front().data(),
                                                                indices.size(), mesh.vertices.data(),
                                                                mesh.vertices.size(), sizeof(Position)));
    meshopt_remapIndexBuffer(indices.data(), mesh.triangles.front().data(), indices.size(), welded.data());
    meshopt_remapVertexBuffer(positions.data(), mesh.vertices.data(), mesh.vertices.size(), sizeof(Position),
                              welded.data());

    MeshDetails details{{drawnMeshOf(positions, indices, 0)}, isClosed(indices) && isWoundOutwards(mesh)};
    const float* floats = positions.front().data();
    const double extentCm = meshopt_simplifyScale(floats, positions.size(), sizeof(Position));
    constexpr std::size_t fewestIndices = 30;
    constexpr float mostError = 0.25;
    for (std::size_t before = indices.size(); before >= 2 * fewestIndices;) {
        const std::size_t wanted = std::max(before / 12 * 3, fewestIndices);
        std::vector<std::uint32_t> fewer(indices.size());
        float error = 0;
        std::size_t count =
            meshopt_simplify(fewer.data(), indices.data(), indices.size(), floats, positions.size(), sizeof(Position),
                             wanted, mostError, keepsBorder ? meshopt_SimplifyLockBorder : 0, &error);
        if (count > before * 2 / 3) {
            // Many small parts cannot be simplified while their topology is kept.
            count = meshopt_simplifySloppy(fewer.data(), indices.data(), indices.size(), floats, positions.size(),
                                           sizeof(Position), wanted, mostError, &error);
        }
        if (count == 0 || count > before * 2 / 3) {
            break;
        }
        fewer.resize(before = count);
        details.levels.push_back(
            drawnMeshOf(positions, std::move(fewer), std::max(error * extentCm, details.levels.back()->errorCm)));
    }
    return details;
}

} // namespace waygate
