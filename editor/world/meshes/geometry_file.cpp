#include "editor/world/meshes/geometry_file.h"

#include "editor/world/meshes/file_formats.h"
#include "runtime/base/paths.h"
#include "runtime/config/suggestions.h"
#include "runtime/yaml/text_file.h"

namespace waygate {
namespace {

/// A ray cannot be taken into the frame of an instance whose scale is 0 along an axis, so it gets a mesh of its own.
Status bakeFlatInstances(GeometryFile& file) {
    std::size_t bakedTriangles = 0;
    for (MeshInstance& instance : file.instances) {
        if (!instance.transform.isFlat()) {
            continue;
        }
        const TriangleMesh& source = *file.meshes[instance.mesh];
        if (bakedTriangles += source.triangles.size(); bakedTriangles > maxMeshTriangles) {
            return tooManyTrianglesError();
        }
        TriangleMesh baked{.triangles = source.triangles};
        for (std::size_t index = 0; index < source.vertices.size(); ++index) {
            baked.addVertex(instance.transform.offsetOf(source.vertex(index)));
        }
        instance.transform = {.origin = instance.transform.origin};
        instance.mesh = static_cast<std::uint32_t>(file.meshes.size());
        file.meshes.push_back(std::make_shared<const TriangleMesh>(std::move(baked)));
    }
    return Done{};
}

Result<GeometryFile> readMesh(const Geometry& geometry, const std::filesystem::path& path,
                              std::vector<std::filesystem::path>& buffers) {
    const std::string extension = extensionOf(path);
    const bool isGltf = extension == ".gltf" || extension == ".glb";
    if (!isGltf && extension != ".obj" && extension != ".fbx") {
        return Error{Text("world.mesh_format", "A mesh must be a .gltf, .glb, .obj or .fbx file.")};
    }
    Result<std::string> bytes = readGeometryBytes(path);
    bytes = bytes ? tidyMeshBytes(*std::move(bytes), extension) : bytes.error();
    if (!bytes) {
        return bytes.error();
    }
    Result<GeometryFile> file =
        isGltf ? decodeGltf(*bytes, geometry, path.parent_path(), &buffers) : decodeMesh(*bytes, extension, geometry);
    if (!file) {
        return file;
    }
    for (const MeshInstance& instance : file->instances) {
        if (!std::isfinite(length(instance.transform.pointOf({1, 1, 1})))) {
            return badVertexError();
        }
    }
    applyCollisionRules(*file, geometry);
    if (const Status baked = bakeFlatInstances(*file); !baked) {
        return baked.error();
    }
    for (const MeshInstance& instance : file->instances) {
        file->bounds.add(file->boundsOf(instance));
    }
    return file;
}

std::optional<double> likelierUnitCmFor(Vec3 sizeM, double unitCm) {
    const double longestM = std::max({sizeM.x, sizeM.y, sizeM.z});
    if (longestM < 2 && unitCm < 100) {
        return 100;
    }
    if (longestM > 40'000 && unitCm > 1) {
        return 1;
    }
    return std::nullopt;
}

} // namespace

Result<std::string> readGeometryBytes(const std::filesystem::path& file) {
    Result<std::string> bytes = readFileBytes(file, maxGeometryFileBytes);
    if (bytes && bytes->empty()) {
        return Error{Text("world.file_empty", "The file is empty.")};
    }
    if (bytes && bytes->starts_with("version https://git-lfs")) {
        return Error{Text("world.file_is_pointer", "The file is only a Git LFS pointer. Run \"git lfs pull\".")};
    }
    return bytes;
}

const std::string& fileNameOf(const Geometry& geometry) {
    return geometry.mesh.empty() ? geometry.heightmap : geometry.mesh;
}

std::filesystem::path pathOf(const std::string& fileName, const std::filesystem::path& folder) {
    std::string name = fileName;
    std::ranges::replace(name, '\\', '/');
    return folder / pathFromUtf8(name);
}

std::string extensionOf(const std::filesystem::path& file) {
    return asciiLowercase(toUtf8(file.extension()));
}

Result<GeometryFile> readGeometryFile(const Geometry& geometry, const std::filesystem::path& folder,
                                      std::vector<std::filesystem::path>* others, const JobControl& work) {
    std::vector<std::filesystem::path> unwanted;
    std::vector<std::filesystem::path>& named = others ? *others : unwanted;
    Result<GeometryFile> file = geometry.mesh.empty() ? readLandscape(geometry, folder, named, work)
                                                      : readMesh(geometry, pathOf(geometry, folder), named);
    if (file && !file->bounds.empty() && !(length(file->bounds.min) + length(file->bounds.max) < 2 * maxMeshReachCm)) {
        file = Error{Text("world.too_far", "It reaches more than {limit} km from its origin. Check its unit or scale.")
                         .with("limit", maxMeshReachCm / 1e5)};
    }
    // A landscape's error names the tile that is at fault.
    if (!file && (!geometry.mesh.empty() || file.error().file.empty())) {
        return Error{file.error().cause, fileNameOf(geometry)};
    }
    return file;
}

Result<GeometryPreview> previewGeometry(const Geometry& geometry, const std::filesystem::path& folder) {
    const Result<GeometryFile> file = readGeometryFile(geometry, folder);
    if (!file) {
        return file.error();
    }
    GeometryPreview preview{.sizeM = file->bounds.empty() ? Vec3{} : file->bounds.size() * 0.01,
                            .unitCm = file->unitCm};
    if (file->landscape) {
        preview.triangleCount = 2 * (file->landscape->columns - 1) * (file->landscape->rows - 1);
        return preview;
    }
    std::vector<bool> counted(file->meshes.size());
    for (const MeshInstance& instance : file->instances) {
        preview.triangleCount += counted[instance.mesh] ? 0 : file->meshes[instance.mesh]->triangles.size();
        counted[instance.mesh] = true;
        preview.instanceCount += instance.drawn ? 1 : 0;
        preview.hullCount += instance.hull ? 1 : 0;
    }
    preview.likelierUnitCm = likelierUnitCmFor(preview.sizeM, file->unitCm);
    return preview;
}

} // namespace waygate
