#include "editor/world/meshes/file_formats.h"
#include "editor/world/meshes/isolation.h"

#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

namespace waygate {
namespace {

using Matrix = aiMatrix4x4t<double>;

struct MeshInstance {
    const aiMesh* mesh;
    Matrix transform;
};

template <class Value>
Value settingOf(const aiScene& scene, const std::string& key, Value fallback) {
    if (scene.mMetaData) {
        scene.mMetaData->Get(key, fallback);
    }
    return fallback;
}

double defaultUnitCmOf(const aiScene& scene, const std::string& extension) {
    if (extension == ".fbx") {
        // Its type depends on Assimp's version.
        return settingOf<double>(scene, "UnitScaleFactor", settingOf<float>(scene, "UnitScaleFactor", 1));
    }
    return extension == ".glb" ? 100 : 1;
}

/// An FBX file says which way is up, and Unreal's say Z. Newer versions of Assimp turn the root themselves.
bool liesOnItsSide(const aiScene& scene) {
    return settingOf<std::int32_t>(scene, "UpAxis", 1) == 2 && scene.mRootNode->mTransformation.IsIdentity();
}

Matrix toUnrealAxes(const aiScene& scene, UpAxis up) {
    if (up == UpAxis::Z) {
        return {};
    }
    return liesOnItsSide(scene) ? Matrix(1, 0, 0, 0, 0, -1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)
                                : Matrix(1, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 1);
}

std::vector<MeshInstance> instancesIn(const aiScene& scene, const Matrix& root) {
    std::vector<MeshInstance> instances;
    std::vector<std::pair<const aiNode*, Matrix>> pending{{scene.mRootNode, root}};
    while (!pending.empty()) {
        const aiNode* node = pending.back().first;
        const Matrix transform = pending.back().second * Matrix(node->mTransformation);
        pending.pop_back();
        for (const unsigned index : std::span(node->mMeshes, node->mNumMeshes)) {
            if (index < scene.mNumMeshes && scene.mMeshes[index]->HasPositions()) {
                instances.push_back({scene.mMeshes[index], transform});
            }
        }
        for (const aiNode* child : std::span(node->mChildren, node->mNumChildren)) {
            pending.emplace_back(child, transform);
        }
    }
    return instances;
}

/// False if the instance has a corner that is no number or does not exist.
bool append(TriangleMesh& mesh, const MeshInstance& instance, double unitCm) {
    const aiMesh& source = *instance.mesh;
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const aiVector3D& vertex : std::span(source.mVertices, source.mNumVertices)) {
        const aiVector3t<double> placed = instance.transform * aiVector3t<double>(vertex.x, vertex.y, vertex.z);
        if (!std::isfinite(placed.x + placed.y + placed.z)) {
            return false;
        }
        mesh.addVertex(Vec3{placed.x, placed.y, placed.z} * unitCm);
    }
    const std::size_t second = instance.transform.Determinant() < 0 ? 2 : 1;
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
        const std::span corners(face.mIndices, face.mNumIndices);
        if (corners.size() != 3) {
            continue;
        }
        if (std::ranges::max(corners) >= source.mNumVertices) {
            return false;
        }
        mesh.triangles.push_back({first + corners[0], first + corners[second], first + corners[3 - second]});
    }
    return true;
}

/// Assimp's answer may cross a pipe, and begins with this. The vertices and triangles follow, or Assimp's own words.
struct AnswerHead {
    enum class Verdict : std::uint64_t { Sound, Unreadable, TooLarge, BadVertex };

    Verdict verdict = Verdict::Sound;
    double unitCm = 1;
    Bounds bounds;
    std::uint64_t vertexCount = 0;
    std::uint64_t triangleCount = 0;
};

template <class Value>
std::string_view bytesOfValues(std::span<const Value> values) {
    return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

template <class Value>
void takeValues(std::string_view& bytes, std::span<Value> values) {
    std::ranges::copy(bytes.substr(0, values.size_bytes()), reinterpret_cast<char*>(values.data()));
    bytes.remove_prefix(std::min(values.size_bytes(), bytes.size()));
}

std::string answerWith(const AnswerHead& head, std::string_view first = {}, std::string_view second = {}) {
    return std::string(bytesOfValues(std::span(&head, 1))).append(first).append(second);
}

std::string askAssimp(const std::string& bytes, const std::string& extension, const Geometry& geometry) {
    using enum AnswerHead::Verdict;
    Assimp::Importer importer;
    // It sees these bytes and no file: materials do not matter here.
    importer.SetIOHandler(
        new Assimp::MemoryIOSystem(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(), nullptr));
    for (const char* part : {AI_CONFIG_IMPORT_FBX_READ_MATERIALS, AI_CONFIG_IMPORT_FBX_READ_TEXTURES,
                             AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS}) {
        importer.SetPropertyBool(part, false);
    }
    const aiScene* scene = importer.ReadFile(AI_MEMORYIO_MAGIC_FILENAME + extension, aiProcess_Triangulate);
    if (!scene || !scene->mRootNode) {
        std::string detail = importer.GetErrorString();
        if (const std::size_t at = detail.find(AI_MEMORYIO_MAGIC_FILENAME); at != std::string::npos) {
            detail.erase(at, AI_MEMORYIO_MAGIC_FILENAME_LENGTH);
        }
        return answerWith({Unreadable}, detail);
    }

    const std::vector<MeshInstance> instances = instancesIn(*scene, toUnrealAxes(*scene, geometry.up));
    std::size_t faces = 0;
    std::size_t vertices = 0;
    for (const MeshInstance& instance : instances) {
        faces += instance.mesh->mNumFaces;
        vertices += instance.mesh->mNumVertices;
    }
    if (faces > maxMeshTriangles || vertices > 3 * maxMeshTriangles) {
        return answerWith({TooLarge});
    }
    GeometryFile file{{}, geometry.unitCm.value_or(defaultUnitCmOf(*scene, extension))};
    file.mesh.vertices.reserve(vertices);
    file.mesh.triangles.reserve(faces);
    for (const MeshInstance& instance : instances) {
        if (!append(file.mesh, instance, file.unitCm)) {
            return answerWith({BadVertex});
        }
    }
    const TriangleMesh& mesh = file.mesh;
    return answerWith({Sound, file.unitCm, mesh.bounds, mesh.vertices.size(), mesh.triangles.size()},
                      bytesOfValues(std::span(mesh.vertices)), bytesOfValues(std::span(mesh.triangles)));
}

} // namespace

Result<GeometryFile> decodeMesh(const std::string& bytes, const std::string& extension, const Geometry& geometry) {
    // Assimp's FBX reader crashes on some damaged files, which must not take the editor and its unsaved work along.
    // The other formats are tidied or repacked first, and are spared the 10 ms that a process costs.
    const auto ask = [&] { return askAssimp(bytes, extension, geometry); };
    const std::chrono::seconds timeLimit(30 + 2 * (bytes.size() >> 20U));
    const std::optional<std::string> answer = extension == ".fbx" ? runIsolated(ask, timeLimit) : ask();
    if (!answer) {
        return Error{
            Text("world.mesh_fatal", "The mesh is damaged: its reader crashed or hung on it. Export it again.")};
    }
    std::string_view rest = *answer;
    AnswerHead head;
    takeValues(rest, std::span(&head, 1));
    switch (head.verdict) {
    case AnswerHead::Verdict::Unreadable:
        return Error{Text("world.mesh_damaged", "The mesh cannot be read: {detail}").with("detail", rest)};
    case AnswerHead::Verdict::TooLarge:
        return Error{
            Text("world.mesh_too_large", "The mesh has more than {limit} triangles. Export its collision only.")
                .with("limit", maxMeshTriangles)};
    case AnswerHead::Verdict::BadVertex:
        return Error{Text("world.mesh_bad_vertex", "The mesh has a vertex that is missing or is not a number.")};
    case AnswerHead::Verdict::Sound: break;
    }
    GeometryFile file{{.bounds = head.bounds}, head.unitCm};
    file.mesh.vertices.resize(head.vertexCount);
    file.mesh.triangles.resize(head.triangleCount);
    takeValues(rest, std::span(file.mesh.vertices));
    takeValues(rest, std::span(file.mesh.triangles));
    if (file.mesh.triangles.empty()) {
        return noTrianglesError();
    }
    return file;
}

} // namespace waygate
