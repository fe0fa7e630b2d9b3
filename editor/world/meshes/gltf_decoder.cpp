#include "editor/world/meshes/file_formats.h"
#include "editor/world/meshes/gltf_document.h"

#include <algorithm>
#include <map>

namespace waygate {
namespace {

using Json = nlohmann::json;

Transform transformOf(const float* translation, const float* rotation, const float* scale) {
    // Quantised rotations are not quite of unit length.
    const Vec3 axis{rotation[0], rotation[1], rotation[2]};
    const double real = rotation[3];
    const double twice = 2 / std::max(dot(axis, axis) + real * real, 1e-30);
    const auto turned = [&](Vec3 offset) { return offset + cross(axis, cross(axis, offset) + offset * real) * twice; };
    return {{turned({scale[0], 0, 0}), turned({0, scale[1], 0}), turned({0, 0, scale[2]})},
            {translation[0], translation[1], translation[2]}};
}

constexpr std::array<float, 4> noRotation{0, 0, 0, 1};
constexpr std::array<float, 3> noScale{1, 1, 1};

Transform transformOf(const Json& node) {
    if (node.contains("matrix")) {
        const std::array<double, 16> m = node["matrix"];
        return {{{{m[0], m[1], m[2]}, {m[4], m[5], m[6]}, {m[8], m[9], m[10]}}}, {m[12], m[13], m[14]}};
    }
    Transform transform =
        transformOf(noRotation.data(), node.value("rotation", noRotation).data(), node.value("scale", noScale).data());
    // Far from the origin, single precision would be off by a millimetre.
    const auto [x, y, z] = node.value("translation", std::array<double, 3>{});
    transform.origin = {x, y, z};
    return transform;
}

/// Where EXT_mesh_gpu_instancing places a node's mesh, within the node; once at its origin without that extension.
std::vector<Transform> copiesOf(const GltfDocument& gltf, const Json& node) {
    static const Json::json_pointer attributesAt("/extensions/EXT_mesh_gpu_instancing/attributes");
    if (!node.contains("extensions") || !node.contains(attributesAt)) {
        return {Transform{}};
    }
    std::size_t count = 0;
    const auto attribute = [&](const char* name, std::size_t width) {
        if (!node[attributesAt].contains(name)) {
            return std::vector<float>();
        }
        const std::size_t accessor = node[attributesAt][name];
        const std::size_t own = gltf.json.at("accessors").at(accessor).at("count");
        if (own > maxMeshInstances) {
            throw GltfRefusal{tooManyInstancesError().cause};
        }
        requireIntact(count == 0 || count == own);
        count = own;
        return gltf.floatsOf(accessor, width);
    };
    const std::vector<float> translations = attribute("TRANSLATION", 3);
    const std::vector<float> rotations = attribute("ROTATION", 4);
    const std::vector<float> scales = attribute("SCALE", 3);
    std::vector<Transform> copies(count);
    for (std::size_t index = 0; index < count; ++index) {
        copies[index] = transformOf(translations.empty() ? noRotation.data() : &translations[3 * index],
                                    rotations.empty() ? noRotation.data() : &rotations[4 * index],
                                    scales.empty() ? noScale.data() : &scales[3 * index]);
    }
    return copies;
}

/// The scene's objects and instances, in the file's own axes and with its own numbers for meshes. Assimp knows
/// nothing of instancing, and takes seconds over many nodes.
GeometryFile placementsOf(const GltfDocument& gltf) {
    struct Pending {
        std::size_t node;
        Transform above;
        std::optional<std::uint32_t> parent;
    };
    GeometryFile file;
    if (!gltf.json.contains("scenes") || !gltf.json.contains("nodes")) {
        return file;
    }
    std::vector<Pending> pending;
    const auto visitLater = [&](const Json& owner, const char* key, const Transform& above,
                                std::optional<std::uint32_t> parent) {
        std::vector<std::size_t> nodes = owner.value(key, std::vector<std::size_t>());
        std::ranges::reverse(nodes);
        for (const std::size_t node : nodes) {
            pending.push_back({node, above, parent});
        }
    };
    visitLater(gltf.json["scenes"].at(gltf.json.value("scene", std::size_t{0})), "nodes", {}, {});
    const Json& nodes = gltf.json["nodes"];
    std::vector<bool> visited(nodes.size());
    while (!pending.empty()) {
        const auto [index, above, parent] = pending.back();
        pending.pop_back();
        const Json& node = nodes.at(index);
        if (visited[index]) {
            throw GltfRefusal{Text("world.gltf_node_twice", "Node {node} has two parents, or is its own ancestor.")
                                  .with("node", index)};
        }
        visited[index] = true;
        const Transform transform = above * transformOf(node);
        const auto object = static_cast<std::uint32_t>(file.objects.size());
        file.objects.push_back({node.value("name", ""), parent});
        if (node.contains("mesh")) {
            const std::uint32_t mesh = node["mesh"];
            const Json& described = gltf.json.at("meshes").at(mesh);
            // A packer moves a mesh to a node of its own, without a name.
            if (std::string& name = file.objects.back().name; name.empty()) {
                name = parent ? file.objects[*parent].name : described.value("name", "");
            }
            for (const Transform& copy : copiesOf(gltf, node)) {
                file.instances.push_back({transform * copy, mesh, object});
            }
        }
        if (file.instances.size() > maxMeshInstances) {
            throw GltfRefusal{tooManyInstancesError().cause};
        }
        visitLater(node, "children", transform, object);
    }
    return file;
}

void keepOnly(Json& object, std::initializer_list<const char*> keys) {
    Json kept = Json::object();
    for (const char* key : keys) {
        if (object.contains(key) && !object[key].is_null()) {
            kept[key] = std::move(object[key]);
        }
    }
    object = std::move(kept);
}

/// Assimp reads quantised positions as garbage without a word, and fails on a texture that is missing.
void keepOnlyPositions(GltfDocument& gltf) {
    constexpr const char* draco = "KHR_draco_mesh_compression";
    for (const Json& accessor : gltf.json["accessors"]) {
        requireIntact(accessor.at("count").get<std::size_t>() <= 3 * maxMeshTriangles ||
                      accessor.contains("bufferView"));
    }
    for (Json& mesh : gltf.json["meshes"]) {
        keepOnly(mesh, {"primitives"});
        for (Json& primitive : mesh["primitives"]) {
            keepOnly(primitive, {"attributes", "indices", "mode", "extensions"});
            keepOnly(primitive["attributes"], {"POSITION"});
            keepOnly(primitive["extensions"], {draco});
            if (primitive["extensions"].contains(draco)) {
                keepOnly(primitive["extensions"][draco]["attributes"], {"POSITION"});
            }
            const std::size_t accessor = primitive["attributes"].at("POSITION");
            if (gltf.json["accessors"].at(accessor).at("componentType") != gltfFloat) {
                const std::vector<float> floats = gltf.floatsOf(accessor, 3);
                const std::size_t view =
                    gltf.addView({reinterpret_cast<const char*>(floats.data()), floats.size() * sizeof(float)});
                gltf.json["accessors"][accessor] = {
                    {"bufferView", view}, {"componentType", gltfFloat}, {"count", floats.size() / 3}, {"type", "VEC3"}};
            }
        }
    }
}

/// A GLB for Assimp, with one node for each mesh that is placed, named by the mesh's number.
std::string glbOfMeshes(GltfDocument gltf, const std::vector<MeshInstance>& instances) {
    keepOnly(gltf.json, {"asset", "meshes", "accessors", "bufferViews", "extensionsUsed"});
    keepOnlyPositions(gltf);
    std::vector<bool> listed(gltf.json["meshes"].size());
    Json roots = Json::array();
    for (const MeshInstance& instance : instances) {
        if (!listed[instance.mesh]) {
            listed[instance.mesh] = true;
            roots.push_back(roots.size());
            gltf.json["nodes"].push_back({{"mesh", instance.mesh}, {"name", std::to_string(instance.mesh)}});
        }
    }
    gltf.json["scenes"] = Json::array({{{"nodes", std::move(roots)}}});
    gltf.json["scene"] = 0;
    return gltf.asGlb();
}

Result<GeometryFile> decodeIntactGltf(GltfDocument gltf, const Geometry& geometry) {
    GeometryFile file = placementsOf(gltf);
    if (file.instances.empty()) {
        return noTrianglesError();
    }
    Result<GeometryFile> decoded = decodeMesh(glbOfMeshes(std::move(gltf), file.instances), ".glb", geometry);
    if (!decoded) {
        return decoded;
    }
    std::map<std::uint32_t, std::uint32_t> decodedAs;
    for (const MeshInstance& instance : decoded->instances) {
        decodedAs[static_cast<std::uint32_t>(std::stoul(decoded->objects[instance.object].name))] = instance.mesh;
    }
    std::erase_if(file.instances, [&](const MeshInstance& instance) { return !decodedAs.contains(instance.mesh); });
    const Transform axes = toUnrealAxes(geometry.up, decoded->unitCm);
    const Transform back = axes.inverse();
    for (MeshInstance& instance : file.instances) {
        instance.transform = axes * instance.transform * back;
        instance.mesh = decodedAs[instance.mesh];
    }
    file.meshes = std::move(decoded->meshes);
    file.unitCm = decoded->unitCm;
    return file;
}

} // namespace

Result<GeometryFile> decodeGltf(const std::string& bytes, const Geometry& geometry, const std::filesystem::path& folder,
                                std::vector<std::filesystem::path>* buffers) {
    try {
        return decodeIntactGltf(GltfDocument(bytes, folder, buffers), geometry);
    } catch (const GltfRefusal& refusal) {
        return Error{refusal.cause};
    } catch (const Json::exception& failure) {
        const std::string_view detail = failure.what();
        return Error{Text("world.gltf_invalid", "It is not valid glTF 2: {detail}")
                         .with("detail", detail.substr(detail.find(' ') + 1, 200))};
    }
}

} // namespace waygate
