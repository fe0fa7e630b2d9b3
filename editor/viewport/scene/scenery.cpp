#include "editor/viewport/scene/scenery.h"

namespace waygate {
namespace {

constexpr double leastPropRadiusPx = 1.5;
constexpr std::size_t chunkTriangles = 8192;
/// A mesh this wide may turn out to be a sky, so it must stay a prop of its own.
constexpr double vastCm = 100'000;

struct LooseTriangle {
    std::array<float, 3> middle;
    std::uint32_t instance;
    std::uint32_t triangle;
};

void splitIntoChunks(std::span<LooseTriangle> triangles, std::vector<std::span<LooseTriangle>>& chunks,
                     const JobControl& work) {
    if (triangles.size() <= chunkTriangles || work.isCancelled()) {
        chunks.push_back(triangles);
        return;
    }
    Bounds bounds;
    for (const auto& [middle, instance, triangle] : triangles) {
        bounds.add(Vec3{middle[0], middle[1], middle[2]});
    }
    const std::array sides{bounds.size().x, bounds.size().y, bounds.size().z};
    const auto axis = static_cast<std::size_t>(std::ranges::max_element(sides) - sides.begin());
    const std::size_t half = triangles.size() / 2;
    std::ranges::nth_element(triangles, triangles.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [axis](const LooseTriangle& one) { return one.middle[axis]; });
    splitIntoChunks(triangles.first(half), chunks, work);
    splitIntoChunks(triangles.subspan(half), chunks, work);
}

Triangle cornersOf(const GeometryFile& file, std::uint32_t instance, std::uint32_t triangle) {
    const MeshInstance& placed = file.instances[instance];
    Triangle corners = transformed(file.meshes[placed.mesh]->triangle(triangle), placed.transform);
    if (placed.transform.determinant() < 0) {
        std::swap(corners[1], corners[2]);
    }
    return corners;
}

TriangleMesh chunkMeshOf(const GeometryFile& file, std::span<const LooseTriangle> triangles) {
    TriangleMesh mesh;
    for (const LooseTriangle& loose : triangles) {
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (const Vec3& corner : cornersOf(file, loose.instance, loose.triangle)) {
            mesh.addVertex(corner);
        }
        mesh.triangles.push_back({first, first + 1, first + 2});
    }
    return mesh;
}

/// What is drawn of a file: the instances that stay instances, and the triangles of the others.
struct SortedInstances {
    std::vector<std::uint32_t> shared;
    std::vector<LooseTriangle> loose;
    Bounds bounds;
};

SortedInstances sortInstances(const GeometryFile& file) {
    std::vector<std::size_t> uses(file.meshes.size());
    for (const MeshInstance& instance : file.instances) {
        uses[instance.mesh] += instance.drawn ? 1 : 0;
    }
    SortedInstances sorted;
    for (std::uint32_t index = 0; index < file.instances.size(); ++index) {
        const MeshInstance& instance = file.instances[index];
        const std::size_t triangleCount = file.meshes[instance.mesh]->triangles.size();
        if (!instance.drawn || triangleCount == 0) {
            continue;
        }
        const Bounds bounds = file.boundsOf(instance);
        const bool mayBeSky = std::min({bounds.size().x, bounds.size().y, 4 * bounds.size().z}) >= vastCm;
        if (!mayBeSky) {
            sorted.bounds.add(bounds);
        }
        if (uses[instance.mesh] > 1 || mayBeSky) {
            sorted.shared.push_back(index);
            continue;
        }
        for (std::uint32_t triangle = 0; triangle < triangleCount; ++triangle) {
            const auto [x, y, z] = boundsOf(cornersOf(file, index, triangle)).center();
            sorted.loose.push_back(
                {{static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)}, index, triangle});
        }
    }
    return sorted;
}

} // namespace

Scenery::Scenery(const GeometryFile& file, bool isInterior, const JobControl& work)
    : isInterior_(isInterior), bounds_(file.bounds) {
    if (file.landscape) {
        terrain_.emplace(file.landscape, work);
        return;
    }
    // Chunks let one huge mesh be drawn in part, and thousands of small ones with few calls.
    SortedInstances sorted = sortInstances(file);
    bounds_ = sorted.bounds.empty() ? file.bounds : sorted.bounds;
    std::vector<std::span<LooseTriangle>> chunks;
    if (!sorted.loose.empty()) {
        splitIntoChunks(sorted.loose, chunks, work);
    }
    std::vector<bool> isShared(file.meshes.size());
    for (const std::uint32_t index : sorted.shared) {
        isShared[file.instances[index].mesh] = true;
    }
    details_.resize(file.meshes.size() + chunks.size());
    std::vector<Bounds> chunkBounds(chunks.size());
    forEachInParallel(details_.size(), work, [&](std::size_t index) {
        if (index >= file.meshes.size()) {
            const TriangleMesh mesh = chunkMeshOf(file, chunks[index - file.meshes.size()]);
            chunkBounds[index - file.meshes.size()] = mesh.bounds;
            details_[index] = detailsOf(mesh, chunks.size() > 1);
            details_[index].isSolid = false; // its parts may be wound in different ways
        } else if (isShared[index]) {
            details_[index] = detailsOf(*file.meshes[index], false);
        }
    });
    if (work.isCancelled()) {
        return;
    }
    for (const std::uint32_t index : sorted.shared) {
        const MeshInstance& instance = file.instances[index];
        addProp({instance.transform, &details_[instance.mesh], index}, file.boundsOf(instance));
    }
    for (std::size_t index = 0; index < chunks.size(); ++index) {
        addProp({{}, &details_[file.meshes.size() + index]}, chunkBounds[index]);
    }
    for (auto& [power, sizeClass] : classes_) {
        std::vector<Bounds> spheres;
        spheres.reserve(sizeClass.props.size());
        for (const Prop& prop : sizeClass.props) {
            spheres.push_back(Bounds::around(prop.center, Vec3{1, 1, 1} * prop.radiusCm));
        }
        sizeClass.tree = BoundsTree(spheres);
    }
}

void Scenery::addProp(Prop prop, const Bounds& bounds) {
    const auto& [x, y, z] = prop.transform.axes;
    prop.center = bounds.center();
    prop.radiusCm = std::max(length(bounds.size()) / 2, 1e-3);
    prop.stretch = std::max({length(x), length(y), length(z)});
    classes_[std::ilogb(prop.radiusCm) + 1].props.push_back(prop);
}

std::vector<Sighted<const Scenery::Prop*>> Scenery::propsIn(const ViewVolume& view) const {
    std::vector<Sighted<const Prop*>> found;
    for (const auto& [power, sizeClass] : classes_) {
        const double leastPixelsPerCm = std::ldexp(leastPropRadiusPx, -power);
        sizeClass.tree.search(
            [&](const Bounds& bounds) {
                return view.clearPixelsPerCmAt(bounds) >= leastPixelsPerCm && view.sees(bounds);
            },
            [&, &props = sizeClass.props](std::size_t index) {
                const Prop& prop = props[index];
                const double radiusPx =
                    prop.radiusCm * view.clearPixelsPerCmAt(Bounds::around(prop.center, Vec3{1, 1, 1} * prop.radiusCm));
                if (radiusPx >= leastPropRadiusPx) {
                    found.push_back({&prop, radiusPx});
                }
                return false;
            });
    }
    return found;
}

} // namespace waygate
