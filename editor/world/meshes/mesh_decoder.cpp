#include "editor/world/meshes/fbx_process.h"
#include "editor/world/meshes/file_formats.h"
#include "editor/world/meshes/packed_values.h"

#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <map>

namespace waygate {
namespace {

/// What Assimp made of a file. It may have to cross a pipe.
struct AssimpAnswer {
    enum class Verdict : std::uint8_t { Sound, Unreadable, TooManyTriangles, TooManyInstances, BadVertex };

    Verdict verdict = Verdict::Sound;
    std::string detail; ///< in Assimp's own words
    GeometryFile file;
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

Transform transformOf(const aiMatrix4x4& matrix) {
    return {{{{matrix.a1, matrix.b1, matrix.c1}, {matrix.a2, matrix.b2, matrix.c2}, {matrix.a3, matrix.b3, matrix.c3}}},
            {matrix.a4, matrix.b4, matrix.c4}};
}

/// False if it has a corner that is no number or does not exist.
bool append(TriangleMesh& mesh, const aiMesh& source, const Transform& axes) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const aiVector3D& vertex : std::span(source.mVertices, source.mNumVertices)) {
        if (!std::isfinite(vertex.x + vertex.y + vertex.z)) {
            return false;
        }
        mesh.addVertex(axes.pointOf({vertex.x, vertex.y, vertex.z}));
    }
    const std::size_t second = axes.determinant() < 0 ? 2 : 1;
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

/// Turns Assimp's tree of nodes into objects and instances.
class SceneWalk {
public:
    SceneWalk(const aiScene& scene, const Transform& axes, AssimpAnswer& answer)
        : scene_(scene), axes_(axes), answer_(answer) {}

    /// The root has no transform of the file's own: only newer versions of Assimp put their change of axes there.
    void run(bool isObj) {
        struct Pending {
            const aiNode* node;
            Transform transform;
            std::optional<std::uint32_t> parent;
        };
        GeometryFile& file = answer_.file;
        const Transform back = axes_.inverse();
        std::vector<Pending> pending{{scene_.mRootNode, {}, {}}};
        while (!pending.empty() && answer_.verdict == AssimpAnswer::Verdict::Sound) {
            auto [node, transform, object] = pending.back();
            pending.pop_back();
            const std::string_view name(node->mName.data, node->mName.length);
            const std::optional<std::uint32_t> mesh = meshOf(*node);
            // Assimp adds nodes of its own, for the root and for an FBX's pivots.
            if (mesh || (node != scene_.mRootNode && name.find("$AssimpFbx$") == std::string_view::npos)) {
                file.objects.push_back({isObj ? objNameOf(name) : std::string(name), object});
                object = static_cast<std::uint32_t>(file.objects.size() - 1);
            }
            if (mesh) {
                file.instances.push_back({axes_ * transform * back, *mesh, *object});
            }
            if (file.instances.size() > maxMeshInstances) {
                answer_.verdict = AssimpAnswer::Verdict::TooManyInstances;
            }
            for (unsigned index = node->mNumChildren; index-- > 0;) {
                const aiNode* child = node->mChildren[index];
                pending.push_back({child, transform * transformOf(child->mTransformation), object});
            }
        }
    }

private:
    /// Assimp cuts a mesh into one for each material, and only together do they close.
    std::optional<std::uint32_t> meshOf(const aiNode& node) {
        const auto [known, isNew] = meshes_.try_emplace({node.mMeshes, node.mMeshes + node.mNumMeshes});
        if (!isNew) {
            return known->second;
        }
        TriangleMesh mesh;
        for (const unsigned index : known->first) {
            if (index >= scene_.mNumMeshes || !scene_.mMeshes[index]->HasPositions()) {
                continue;
            }
            const aiMesh& part = *scene_.mMeshes[index];
            triangleCount_ += std::max(part.mNumFaces, part.mNumVertices / 3);
            if (triangleCount_ > maxMeshTriangles) {
                answer_.verdict = AssimpAnswer::Verdict::TooManyTriangles;
            } else if (!append(mesh, part, axes_)) {
                answer_.verdict = AssimpAnswer::Verdict::BadVertex;
            }
        }
        if (!mesh.triangles.empty()) {
            known->second = static_cast<std::uint32_t>(answer_.file.meshes.size());
            answer_.file.meshes.push_back(std::make_shared<const TriangleMesh>(std::move(mesh)));
        }
        return known->second;
    }

    const aiScene& scene_;
    Transform axes_;
    AssimpAnswer& answer_;
    std::map<std::vector<unsigned>, std::optional<std::uint32_t>> meshes_;
    std::size_t triangleCount_ = 0;
};

AssimpAnswer askAssimp(std::string_view bytes, const std::string& extension, const Geometry& geometry) {
    Assimp::Importer importer;
    // It sees these bytes and no file: materials do not matter here.
    importer.SetIOHandler(
        new Assimp::MemoryIOSystem(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(), nullptr));
    for (const char* part : {AI_CONFIG_IMPORT_FBX_READ_MATERIALS, AI_CONFIG_IMPORT_FBX_READ_TEXTURES,
                             AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS}) {
        importer.SetPropertyBool(part, false);
    }
    const aiScene* scene = importer.ReadFile(AI_MEMORYIO_MAGIC_FILENAME + extension, aiProcess_Triangulate);
    AssimpAnswer answer;
    if (!scene || !scene->mRootNode) {
        answer = {AssimpAnswer::Verdict::Unreadable, importer.GetErrorString()};
        if (const std::size_t at = answer.detail.find(AI_MEMORYIO_MAGIC_FILENAME); at != std::string::npos) {
            answer.detail.erase(at, AI_MEMORYIO_MAGIC_FILENAME_LENGTH);
        }
        return answer;
    }
    const double unitCm = answer.file.unitCm = geometry.unitCm.value_or(defaultUnitCmOf(*scene, extension));
    // An FBX says which way is up. Unreal's say Z, and have their Y mirrored.
    const bool saysZIsUp = extension == ".fbx" && settingOf<std::int32_t>(*scene, "UpAxis", 1) == 2;
    SceneWalk(*scene,
              saysZIsUp ? Transform::of({}, 0, 0, 0, {unitCm, -unitCm, unitCm}) : toUnrealAxes(geometry.up, unitCm),
              answer)
        .run(extension == ".obj");
    return answer;
}

std::string packed(const AssimpAnswer& answer) {
    Packer packer;
    packer.put(answer.verdict);
    packer.putList(answer.detail);
    packer.put(answer.file.unitCm);
    packer.putList(answer.file.instances);
    packer.put(answer.file.objects.size());
    for (const MeshObject& object : answer.file.objects) {
        packer.putList(object.name);
        packer.put(object.parent);
    }
    for (const auto& mesh : answer.file.meshes) {
        packer.putList(mesh->vertices);
        packer.putList(mesh->triangles);
        packer.put(mesh->bounds);
    }
    return std::move(packer.bytes);
}

AssimpAnswer unpackedAnswer(std::string_view bytes) {
    Unpacker unpacker{bytes};
    AssimpAnswer answer;
    unpacker.take(answer.verdict);
    unpacker.takeList(answer.detail);
    unpacker.take(answer.file.unitCm);
    unpacker.takeList(answer.file.instances);
    std::size_t objectCount = 0;
    unpacker.take(objectCount);
    answer.file.objects.resize(objectCount);
    for (MeshObject& object : answer.file.objects) {
        unpacker.takeList(object.name);
        unpacker.take(object.parent);
    }
    while (!unpacker.bytes.empty() && !unpacker.ranShort) {
        TriangleMesh mesh;
        unpacker.takeList(mesh.vertices);
        unpacker.takeList(mesh.triangles);
        unpacker.take(mesh.bounds);
        answer.file.meshes.push_back(std::make_shared<const TriangleMesh>(std::move(mesh)));
    }
    return answer;
}

} // namespace

Error badVertexError() {
    return {Text("world.mesh_bad_vertex", "The mesh has a vertex that is missing or is not a number.")};
}

Error tooManyTrianglesError() {
    return {Text("world.mesh_too_large", "The mesh has more than {limit} triangles. Export its collision only.")
                .with("limit", maxMeshTriangles)};
}

Error tooManyInstancesError() {
    return {Text("world.too_many_instances", "The file places more than {limit} meshes. Export it in parts.")
                .with("limit", maxMeshInstances)};
}

Transform toUnrealAxes(UpAxis up, double unitCm) {
    const Vec3 y{0, unitCm, 0};
    const Vec3 z{0, 0, unitCm};
    return {{Vec3{unitCm, 0, 0}, up == UpAxis::Z ? y : z, up == UpAxis::Z ? z : y}};
}

std::string answerFbxRequest(std::string_view request) {
    Unpacker unpacker{request};
    Geometry geometry;
    unpacker.take(geometry.unitCm);
    unpacker.take(geometry.up);
    return packed(askAssimp(unpacker.bytes, ".fbx", geometry)).append(fbxAnswerEnd);
}

Result<GeometryFile> decodeMesh(const std::string& bytes, const std::string& extension, const Geometry& geometry) {
    // Assimp's FBX reader crashes on some damaged files, which must not take the editor and its unsaved work along.
    // The other formats are tidied or repacked first, and are spared what a process costs.
    AssimpAnswer answer;
    const std::chrono::seconds timeLimit(30 + 2 * (bytes.size() >> 20U));
    if (extension != ".fbx") {
        answer = askAssimp(bytes, extension, geometry);
    } else {
        Packer request;
        request.put(geometry.unitCm);
        request.put(geometry.up);
        const Result<std::string> sent = askFbxReader(request.bytes += bytes, timeLimit);
        if (!sent) {
            return sent.error();
        }
        answer = unpackedAnswer(*sent);
    }
    switch (answer.verdict) {
    case AssimpAnswer::Verdict::Unreadable:
        return Error{Text("world.mesh_damaged", "The mesh cannot be read: {detail}").with("detail", answer.detail)};
    case AssimpAnswer::Verdict::TooManyTriangles: return tooManyTrianglesError();
    case AssimpAnswer::Verdict::TooManyInstances: return tooManyInstancesError();
    case AssimpAnswer::Verdict::BadVertex: return badVertexError();
    case AssimpAnswer::Verdict::Sound: break;
    }
    if (answer.file.instances.empty()) {
        return noTrianglesError();
    }
    return std::move(answer.file);
}

} // namespace waygate
