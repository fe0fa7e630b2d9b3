#include "editor/world/meshes/file_formats.h"
#include "runtime/base/paths.h"

#include <QByteArray>
#include <nlohmann/json.hpp>

#include <charconv>
#include <cstring>

namespace waygate {
namespace {

using Json = nlohmann::json;

constexpr int maxGltfJsonDepth = 64;
constexpr std::size_t maxGltfNodeDepth = 256;
constexpr int floatComponent = 5126;
constexpr const char* dracoExtension = "KHR_draco_mesh_compression";

/// Leaves the many steps below at once; repackGltf() catches it.
struct GltfRefusal {
    Message cause;
};

void requireIntact(bool holds) {
    if (!holds) {
        throw GltfRefusal{Text("world.gltf_cut_short", "The file is damaged or cut short: its data is incomplete.")};
    }
}

/// Like glTF, every platform that Waygate runs on is little-endian.
template <class Value>
Value valueAt(std::string_view bytes, std::size_t offset) {
    requireIntact(offset <= bytes.size() && sizeof(Value) <= bytes.size() - offset);
    Value value;
    std::memcpy(&value, bytes.data() + offset, sizeof value);
    return value;
}

template <class Value>
void appendValue(std::string& bytes, Value value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

void padToWords(std::string& bytes, char filler) {
    bytes.append((4 - bytes.size() % 4) % 4, filler);
}

/// Takes the next chunk off the front of a GLB's body.
std::string_view takeChunk(std::string_view& body) {
    const std::size_t size = valueAt<std::uint32_t>(body, 0);
    requireIntact(size + 8 <= body.size());
    const std::string_view chunk = body.substr(8, size);
    body.remove_prefix(size + 8);
    return chunk;
}

std::string withoutPercentEscapes(std::string uri) {
    for (std::size_t at = uri.find('%'); at != std::string::npos && at + 2 < uri.size(); at = uri.find('%', at + 1)) {
        unsigned code = 0;
        if (std::from_chars(&uri[at + 1], &uri[at + 3], code, 16).ptr == &uri[at + 3]) {
            uri.replace(at, 3, 1, static_cast<char>(code));
        }
    }
    return uri;
}

std::string loadBuffer(const std::string& uri, const std::filesystem::path& folder,
                       std::vector<std::filesystem::path>* buffers) {
    if (uri.starts_with("data:")) {
        return QByteArray::fromBase64(QByteArray::fromStdString(uri.substr(uri.find(',') + 1))).toStdString();
    }
    const std::filesystem::path file = folder / pathFromUtf8(withoutPercentEscapes(uri));
    if (buffers) {
        buffers->push_back(file);
    }
    Result<std::string> bytes = readGeometryBytes(file);
    if (!bytes) {
        throw GltfRefusal{Text("world.gltf_buffer", "Its buffer \"{name}\" did not load. {cause}")
                              .with("name", uri)
                              .with("cause", bytes.error().cause)};
    }
    return *std::move(bytes);
}

/// Returns all the buffers as one, and points the views into it.
std::string joinBuffers(Json& gltf, std::string_view embedded, const std::filesystem::path& folder,
                        std::vector<std::filesystem::path>* buffers) {
    std::string joined;
    std::vector<std::pair<std::size_t, std::size_t>> extents;
    for (const Json& buffer : gltf["buffers"]) {
        const std::size_t start = joined.size();
        joined += buffer.contains("uri") ? loadBuffer(buffer["uri"], folder, buffers) : embedded;
        extents.emplace_back(start, joined.size() - start);
        padToWords(joined, '\0');
        if (joined.size() > maxGeometryFileBytes) {
            throw GltfRefusal{Text("world.gltf_buffers_too_large", "Its buffers exceed the limit of {limit} MiB.")
                                  .with("limit", maxGeometryFileBytes >> 20U)};
        }
    }
    for (Json& view : gltf["bufferViews"]) {
        const std::size_t buffer = view.at("buffer");
        const std::size_t offset = view.value("byteOffset", std::size_t{0});
        requireIntact(buffer < extents.size() && offset <= extents[buffer].second &&
                      view.at("byteLength").get<std::size_t>() <= extents[buffer].second - offset);
        view["buffer"] = 0;
        view["byteOffset"] = extents[buffer].first + offset;
    }
    return joined;
}

template <class Integer>
void appendAsFloats(Json& gltf, Json& accessor, std::string& binary) {
    const Json view = gltf["bufferViews"].at(accessor.at("bufferView").get<std::size_t>());
    const std::size_t stride = view.value("byteStride", 3 * sizeof(Integer));
    const std::size_t offset = accessor.value("byteOffset", std::size_t{0});
    const std::size_t count = accessor.at("count");
    const std::string_view source = std::string_view(binary).substr(view.at("byteOffset"), view.at("byteLength"));
    requireIntact(stride >= 3 * sizeof(Integer) && stride <= 252 && offset <= source.size());
    const bool normalized = accessor.value("normalized", false);
    std::string floats;
    for (std::size_t at = 0; at / 3 < count; ++at) {
        const auto value =
            static_cast<float>(valueAt<Integer>(source, offset + at / 3 * stride + at % 3 * sizeof(Integer)));
        appendValue(floats, normalized ? std::max(value / std::numeric_limits<Integer>::max(), -1.0F) : value);
    }
    accessor = {{"bufferView", gltf["bufferViews"].size()},
                {"componentType", floatComponent},
                {"count", count},
                {"type", "VEC3"}};
    gltf["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", binary.size()}, {"byteLength", floats.size()}});
    binary += floats;
}

void dequantise(Json& gltf, Json& accessor, std::string& binary) {
    const int component = accessor.at("componentType");
    if (component == floatComponent) {
        return;
    }
    if (accessor.contains("sparse") || !accessor.contains("bufferView")) {
        throw GltfRefusal{Text("world.gltf_sparse", "Its positions use KHR_mesh_quantization together with sparse or "
                                                    "compressed data. Export it without quantisation.")};
    }
    switch (component) {
    case 5120: appendAsFloats<std::int8_t>(gltf, accessor, binary); break;
    case 5121: appendAsFloats<std::uint8_t>(gltf, accessor, binary); break;
    case 5122: appendAsFloats<std::int16_t>(gltf, accessor, binary); break;
    case 5123: appendAsFloats<std::uint16_t>(gltf, accessor, binary); break;
    default: requireIntact(false);
    }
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

void keepOnlyPositions(Json& gltf, std::string& binary) {
    for (const Json& accessor : gltf["accessors"]) {
        requireIntact(accessor.at("count").get<std::size_t>() <= 3 * maxMeshTriangles ||
                      accessor.contains("bufferView"));
    }
    for (Json& mesh : gltf["meshes"]) {
        keepOnly(mesh, {"primitives"});
        for (Json& primitive : mesh["primitives"]) {
            keepOnly(primitive, {"attributes", "indices", "mode", "extensions"});
            keepOnly(primitive["attributes"], {"POSITION"});
            keepOnly(primitive["extensions"], {dracoExtension});
            if (primitive["extensions"].contains(dracoExtension)) {
                keepOnly(primitive["extensions"][dracoExtension]["attributes"], {"POSITION"});
            }
            dequantise(gltf, gltf["accessors"].at(primitive["attributes"].at("POSITION").get<std::size_t>()), binary);
        }
    }
}

/// Assimp walks the nodes recursively, and copies one that has several parents for each of them.
void keepOnlyNodeTrees(Json& nodes) {
    std::vector<std::optional<std::size_t>> parents(nodes.size());
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        keepOnly(nodes[index], {"children", "mesh", "matrix", "translation", "rotation", "scale"});
        for (const std::size_t child : nodes[index].value("children", std::vector<std::size_t>())) {
            requireIntact(child < parents.size() && !parents[child]);
            parents[child] = index;
        }
    }
    for (std::optional<std::size_t> above : parents) {
        for (std::size_t depth = 0; above; above = parents[*above]) {
            if (++depth > maxGltfNodeDepth) {
                throw GltfRefusal{Text("world.gltf_nodes_deep", "Its nodes nest more than {limit} deep, or in a ring.")
                                      .with("limit", maxGltfNodeDepth)};
            }
        }
    }
}

Json parseGltfJson(std::string_view text) {
    Json gltf = Json::parse(text, [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        if (depth > maxGltfJsonDepth) {
            throw GltfRefusal{
                Text("world.gltf_deep", "Its JSON nests more than {limit} deep.").with("limit", maxGltfJsonDepth)};
        }
        return true;
    });
    for (const std::string& name : gltf.value("extensionsRequired", std::vector<std::string>())) {
        if (name.ends_with("_meshopt_compression") || name == "EXT_mesh_gpu_instancing") {
            throw GltfRefusal{
                Text("world.gltf_extension", "It needs {name}, which is not supported. Export it without.")
                    .with("name", name)};
        }
    }
    return gltf;
}

std::string packGlb(Json gltf, const std::string& binary) {
    keepOnly(gltf, {"asset", "scene", "scenes", "nodes", "meshes", "accessors", "bufferViews", "extensionsUsed"});
    gltf["buffers"] = Json::array({{{"byteLength", binary.size()}}});
    std::string text = gltf.dump();
    padToWords(text, ' ');
    std::string glb = "glTF";
    for (const std::size_t word : {std::size_t{2}, 28 + text.size() + binary.size(), text.size()}) {
        appendValue(glb, static_cast<std::uint32_t>(word));
    }
    glb += "JSON" + text;
    appendValue(glb, static_cast<std::uint32_t>(binary.size()));
    glb.append("BIN\0", 4).append(binary);
    return glb;
}

} // namespace

Result<std::string> repackGltf(const std::string& bytes, const std::filesystem::path& folder,
                               std::vector<std::filesystem::path>* buffers) {
    try {
        std::string_view text = bytes;
        std::string_view embedded;
        if (bytes.starts_with("glTF")) {
            std::string_view body = text.substr(std::min<std::size_t>(12, text.size()));
            text = takeChunk(body);
            embedded = body.empty() ? body : takeChunk(body);
        }
        Json gltf = parseGltfJson(text);
        std::string binary = joinBuffers(gltf, embedded, folder, buffers);
        keepOnlyPositions(gltf, binary);
        keepOnlyNodeTrees(gltf["nodes"]);
        return packGlb(std::move(gltf), binary);
    } catch (const GltfRefusal& refusal) {
        return Error{refusal.cause};
    } catch (const Json::exception& failure) {
        const std::string_view detail = failure.what();
        return Error{Text("world.gltf_invalid", "It is not valid glTF 2: {detail}")
                         .with("detail", detail.substr(detail.find(' ') + 1, 200))};
    }
}

} // namespace waygate
