#include "editor/world/meshes/file_formats.h"

/// An FBX is only tidied, since Assimp reads it in a process of its own.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace waygate;
    const std::string bytes(data, data + size);
    const Result<std::string> fbx = tidyMeshBytes(bytes, ".fbx");
    WAYGATE_ASSERT(!fbx || fbx->size() <= size);
    const Result<std::string> obj = tidyMeshBytes(bytes, ".obj");
    for (Result<GeometryFile> file :
         {obj ? decodeMesh(*obj, ".obj", {}) : obj.error(), decodeGltf(bytes, {}, "no_such_folder", nullptr)}) {
        if (!file) {
            continue;
        }
        applyCollisionRules(*file, {.ignore = {"a*"}});
        for (const MeshInstance& instance : file->instances) {
            const TriangleMesh& mesh = *file->meshes.at(instance.mesh);
            WAYGATE_ASSERT(instance.object < file->objects.size() &&
                           std::ranges::max(mesh.triangles.back()) < mesh.vertices.size());
        }
    }
    for (const char* extension : {".png", ".r16"}) {
        const Result<GreyImage> image = decodeGreyImage(bytes, extension, "", ImageUse::Holes);
        WAYGATE_ASSERT(!image || image->samples.size() == image->columns * image->rows);
    }
    return 0;
}
