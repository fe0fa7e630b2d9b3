#include "editor/world/shells.h"

#include "editor/world/disjoint_sets.h"

namespace waygate {
namespace {

/// For each vertex, the first that lies in the same place.
std::vector<std::uint32_t> weldedVerticesOf(const TriangleMesh& mesh) {
    // Sorted along a direction that no wall is likely to face, so that few vertices share a position on it.
    constexpr Vec3 skew{0.6131, 0.5323, 0.5837};
    constexpr std::size_t mostNeighbours = 64;
    const double toleranceCm = 1e-6 * std::max(length(mesh.bounds.min), length(mesh.bounds.max));
    std::vector<std::pair<double, std::uint32_t>> sorted(mesh.vertices.size());
    for (std::uint32_t index = 0; index < sorted.size(); ++index) {
        sorted[index] = {dot(mesh.vertex(index), skew), index};
    }
    std::ranges::sort(sorted);
    std::vector<std::uint32_t> welded(sorted.size());
    for (std::size_t at = 0; at < sorted.size(); ++at) {
        const auto [along, index] = sorted[at];
        welded[index] = index;
        for (std::size_t back = 1;
             back <= std::min(at, mostNeighbours) && along - sorted[at - back].first <= toleranceCm; ++back) {
            if (const std::uint32_t other = sorted[at - back].second;
                distanceCm(mesh.vertex(index), mesh.vertex(other)) <= toleranceCm) {
                welded[index] = welded[other];
                break;
            }
        }
    }
    return welded;
}

std::uint64_t scrambledEdge(std::uint32_t low, std::uint32_t high) {
    std::uint64_t bits = ((std::uint64_t{low} << 32U) | high) * 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 31U)) * 0xD6E8FEB86659FD93U;
    return bits ^ (bits >> 29U);
}

/// Sums over a part's triangles. They tell whether each edge is shared, with no table of edges.
struct PartSums {
    std::uint64_t unpaired = 0;  ///< 0 if every edge is used an even number of times
    std::uint64_t unopposed = 0; ///< 0 if every edge is used as often one way as the other
    double sixVolumesCm3 = 0;
    Vec3 anchor;
    Bounds bounds;
};

} // namespace

Shells findShells(const TriangleMesh& mesh) {
    const std::vector<std::uint32_t> welded = weldedVerticesOf(mesh);
    DisjointSets parts(welded.size());
    for (const auto& [a, b, c] : mesh.triangles) {
        parts.join(welded[a], welded[b]);
        parts.join(welded[a], welded[c]);
    }
    Shells shells{.ofTriangle = std::vector<std::uint32_t>(mesh.triangles.size())};
    std::vector<std::uint32_t> numbers(welded.size(), Shells::none);
    std::vector<PartSums> sums;
    for (std::size_t index = 0; index < mesh.triangles.size(); ++index) {
        const Triangle triangle = mesh.triangle(index);
        std::uint32_t& number = numbers[parts.setOf(welded[mesh.triangles[index][0]])];
        if (number == Shells::none) {
            number = static_cast<std::uint32_t>(sums.size());
            sums.push_back({.anchor = triangle[0]});
        }
        shells.ofTriangle[index] = number;
        PartSums& part = sums[number];
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const std::uint32_t from = welded[mesh.triangles[index][corner]];
            const std::uint32_t to = welded[mesh.triangles[index][(corner + 1) % 3]];
            const std::uint64_t edge = from == to ? 0 : scrambledEdge(std::min(from, to), std::max(from, to));
            part.unpaired ^= edge;
            part.unopposed += from < to ? edge : 0 - edge;
        }
        part.sixVolumesCm3 +=
            dot(triangle[0] - part.anchor, cross(triangle[1] - part.anchor, triangle[2] - part.anchor));
        part.bounds.add(boundsOf(triangle));
    }
    numbers.assign(sums.size(), Shells::none);
    for (std::size_t index = 0; index < sums.size(); ++index) {
        const PartSums& part = sums[index];
        // A sheet with a face on each side has no open edge, and no inside either.
        const bool hasVolume = std::abs(part.sixVolumesCm3) > 1e-9 * std::pow(length(part.bounds.size()), 3);
        if (part.unpaired == 0 && (hasVolume || part.unopposed != 0)) {
            numbers[index] = static_cast<std::uint32_t>(shells.closed.size());
            shells.closed.push_back({part.bounds, part.unopposed != 0 ? 0 : part.sixVolumesCm3 > 0 ? 1 : -1});
        }
    }
    if (shells.closed.empty()) {
        return {};
    }
    for (std::uint32_t& number : shells.ofTriangle) {
        number = numbers[number];
    }
    return shells;
}

} // namespace waygate
