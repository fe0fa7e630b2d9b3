#include "editor/world/meshes/geometry_file.h"

#include "editor/world/meshes/file_formats.h"
#include "runtime/base/paths.h"
#include "runtime/config/suggestions.h"
#include "runtime/yaml/text_file.h"

namespace waygate {
namespace {

Result<GeometryFile> decodeGeometry(const Geometry& geometry, const std::filesystem::path& file,
                                    std::vector<std::filesystem::path>* buffers) {
    const std::string extension = asciiLowercase(toUtf8(file.extension()));
    const bool isGltf = extension == ".gltf" || extension == ".glb";
    if (!geometry.mesh.empty() && !isGltf && extension != ".obj" && extension != ".fbx") {
        return Error{Text("world.mesh_format", "A mesh must be a .gltf, .glb, .obj or .fbx file.")};
    }
    if (geometry.mesh.empty() && extension != ".png" && extension != ".r16" && extension != ".raw") {
        return Error{Text("world.heightmap_format", "A heightmap must be a 16-bit .png or an .r16 file.")};
    }
    Result<std::string> bytes = readGeometryBytes(file);
    if (bytes && !geometry.mesh.empty()) {
        bytes = tidyMeshBytes(*std::move(bytes), extension);
    }
    if (bytes && isGltf) {
        bytes = repackGltf(*bytes, file.parent_path(), buffers);
    }
    if (!bytes) {
        return bytes.error();
    }
    return geometry.mesh.empty() ? decodeHeightmap(*bytes, extension, geometry.scaleInForce())
                                 : decodeMesh(*bytes, isGltf ? ".glb" : extension, geometry);
}

std::optional<double> likelierUnitCmFor(Vec3 sizeM, double unitCm) {
    const double longestM = std::max({sizeM.x, sizeM.y, sizeM.z});
    if (longestM < 2 && unitCm < 100) {
        return 100;
    }
    if (longestM > 5000 && unitCm > 1) {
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

std::filesystem::path pathOf(const Geometry& geometry, const std::filesystem::path& folder) {
    std::string name = fileNameOf(geometry);
    std::ranges::replace(name, '\\', '/');
    return folder / pathFromUtf8(name);
}

Result<GeometryFile> readGeometryFile(const Geometry& geometry, const std::filesystem::path& folder,
                                      std::vector<std::filesystem::path>* buffers) {
    Result<GeometryFile> file = decodeGeometry(geometry, pathOf(geometry, folder), buffers);
    if (file && !(length(file->mesh.bounds.min) + length(file->mesh.bounds.max) < 2 * maxMeshReachCm)) {
        file = Error{Text("world.too_far", "It reaches more than {limit} km from its origin. Check its unit or scale.")
                         .with("limit", maxMeshReachCm / 1e5)};
    }
    if (!file) {
        return Error{file.error().cause, fileNameOf(geometry)};
    }
    return file;
}

Result<GeometryPreview> previewGeometry(const Geometry& geometry, const std::filesystem::path& folder) {
    const Result<GeometryFile> file = readGeometryFile(geometry, folder);
    if (!file) {
        return file.error();
    }
    const Vec3 sizeM = file->mesh.bounds.size() * 0.01;
    return GeometryPreview{sizeM, file->mesh.triangles.size(), file->unitCm,
                           geometry.mesh.empty() ? std::nullopt : likelierUnitCmFor(sizeM, file->unitCm)};
}

} // namespace waygate
