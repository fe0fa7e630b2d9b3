#include "editor/world/meshes/file_formats.h"

/// An FBX is only tidied, since Assimp reads it in a process of its own.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace waygate;
    const std::string bytes(data, data + size);
    const Result<std::string> fbx = tidyMeshBytes(bytes, ".fbx");
    WAYGATE_ASSERT(!fbx || fbx->size() <= size);
    for (const auto& [extension, prepared] : {std::pair(".obj", tidyMeshBytes(bytes, ".obj")),
                                              std::pair(".glb", repackGltf(bytes, "no_such_folder", nullptr))}) {
        const Result<GeometryFile> file = prepared ? decodeMesh(*prepared, extension, {}) : prepared.error();
        WAYGATE_ASSERT(!file || std::ranges::max(file->mesh.triangles.back()) < file->mesh.vertices.size());
    }
    for (const char* extension : {".png", ".r16"}) {
        const Result<GeometryFile> file = decodeHeightmap(bytes, extension, {100, 100, 100});
        WAYGATE_ASSERT(!file || std::ranges::max(file->mesh.triangles.back()) < file->mesh.vertices.size());
    }
    return 0;
}
