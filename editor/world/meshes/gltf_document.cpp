#include "editor/world/meshes/gltf_document.h"

#include "editor/world/meshes/file_formats.h"
#include "editor/world/meshes/packed_values.h"
#include "runtime/base/paths.h"

#include <QByteArray>
#include <meshoptimizer.h>

namespace waygate {
namespace {

using Json = nlohmann::json;

/// Like glTF, every platform that Waygate runs on is little-endian.
template <class Value>
Value valueAt(std::string_view bytes, std::size_t offset) {
    Unpacker unpacker{bytes.substr(std::min(offset, bytes.size()))};
    Value value{};
    unpacker.take(value);
    requireIntact(!unpacker.ranShort);
    return value;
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

/// The JSON library copies and writes values recursively.
void requireShallow(const Json& value, int depth = 0) {
    constexpr int maxDepth = 64;
    if (depth > maxDepth) {
        throw GltfRefusal{Text("world.gltf_deep", "Its JSON nests more than {limit} deep.").with("limit", maxDepth)};
    }
    if (value.is_structured()) {
        for (const Json& member : value) {
            requireShallow(member, depth + 1);
        }
    }
}

void requireRoom(std::size_t bytes) {
    if (bytes > maxGeometryFileBytes) {
        throw GltfRefusal{Text("world.gltf_buffers_too_large", "Its buffers exceed the limit of {limit} MiB.")
                              .with("limit", maxGeometryFileBytes >> 20U)};
    }
}

std::string loadBuffer(const std::string& uri, const std::filesystem::path& folder,
                       std::vector<std::filesystem::path>* buffers) {
    if (uri.starts_with("data:")) {
        return QByteArray::fromBase64(QByteArray::fromStdString(uri.substr(uri.find(',') + 1))).toStdString();
    }
    const std::filesystem::path file =
        folder / pathFromUtf8(QByteArray::fromPercentEncoding(QByteArray::fromStdString(uri)).toStdString());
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

/// The meshopt extension of a buffer or a view, under either of its names; or null.
const Json* meshoptOf(const Json& owner) {
    for (const char* name : {"EXT_meshopt_compression", "KHR_meshopt_compression"}) {
        if (owner.contains("extensions") && owner["extensions"].contains(name)) {
            return &owner["extensions"][name];
        }
    }
    return nullptr;
}

/// The library asserts on sizes that its format does not allow, so they are checked here.
std::string decompressed(const Json& meshopt, std::string_view source, std::size_t bytesSoFar) {
    const std::size_t count = meshopt.at("count");
    const std::size_t stride = meshopt.at("byteStride");
    const std::string mode = meshopt.at("mode");
    const std::string filter = meshopt.value("filter", "NONE");
    const bool areIndices = mode != "ATTRIBUTES";
    requireIntact(areIndices ? (stride == 2 || stride == 4) && (mode != "TRIANGLES" || count % 3 == 0)
                             : stride > 0 && stride <= 256 && stride % 4 == 0);
    requireRoom(count);
    requireRoom(bytesSoFar + count * stride);
    std::string bytes(count * stride, '\0');
    const auto* packed = reinterpret_cast<const unsigned char*>(source.data());
    const int status = !areIndices ? meshopt_decodeVertexBuffer(bytes.data(), count, stride, packed, source.size())
                       : mode == "TRIANGLES"
                           ? meshopt_decodeIndexBuffer(bytes.data(), count, stride, packed, source.size())
                           : meshopt_decodeIndexSequence(bytes.data(), count, stride, packed, source.size());
    if (status != 0) {
        throw GltfRefusal{Text("world.gltf_meshopt", "Its meshopt data is damaged, or of a newer version than this "
                                                     "build can read. Export it without compression.")};
    }
    // The other filters are for normals and colours, which are not read.
    if (filter == "QUATERNION" && stride == 8) {
        meshopt_decodeFilterQuat(bytes.data(), count, stride);
    } else if (filter == "EXPONENTIAL" && !areIndices) {
        meshopt_decodeFilterExp(bytes.data(), count, stride);
    }
    return bytes;
}

template <class Component>
std::vector<float> componentsOf(std::string_view source, const Json& accessor, std::size_t stride, std::size_t width) {
    stride = stride > 0 ? stride : width * sizeof(Component);
    const std::size_t offset = accessor.value("byteOffset", std::size_t{0});
    const std::size_t count = accessor.at("count");
    requireIntact(stride >= width * sizeof(Component) && stride <= 252 && offset <= source.size() &&
                  count <= source.size() / stride + 1);
    const bool normalized = std::is_integral_v<Component> && accessor.value("normalized", false);
    std::vector<float> floats(count * width);
    for (std::size_t at = 0; at < floats.size(); ++at) {
        const auto value = static_cast<float>(
            valueAt<Component>(source, offset + at / width * stride + at % width * sizeof(Component)));
        floats[at] = normalized ? std::max(value / std::numeric_limits<Component>::max(), -1.0F) : value;
    }
    return floats;
}

} // namespace

void requireIntact(bool holds) {
    if (!holds) {
        throw GltfRefusal{Text("world.gltf_cut_short", "The file is damaged or cut short: its data is incomplete.")};
    }
}

GltfDocument::GltfDocument(std::string_view bytes, const std::filesystem::path& folder,
                           std::vector<std::filesystem::path>* buffers) {
    std::string_view embedded;
    if (bytes.starts_with("glTF")) {
        std::string_view body = bytes.substr(std::min<std::size_t>(12, bytes.size()));
        bytes = takeChunk(body);
        embedded = body.empty() ? body : takeChunk(body);
    }
    json = Json::parse(bytes);
    requireShallow(json);

    std::vector<std::pair<std::size_t, std::size_t>> extents;
    for (const Json& buffer : json["buffers"]) {
        const std::size_t start = binary.size();
        // A fallback is for readers without meshopt, and is usually not there.
        if (const Json* meshopt = meshoptOf(buffer); !meshopt || !meshopt->value("fallback", false)) {
            binary += buffer.contains("uri") ? loadBuffer(buffer["uri"], folder, buffers) : embedded;
        }
        extents.emplace_back(start, binary.size() - start);
        padToWords(binary, '\0');
        requireRoom(binary.size());
    }
    for (Json& view : json["bufferViews"]) {
        const Json* meshopt = meshoptOf(view);
        const Json& stored = meshopt ? *meshopt : view;
        const std::size_t buffer = stored.at("buffer");
        const std::size_t offset = stored.value("byteOffset", std::size_t{0});
        const std::size_t size = stored.at("byteLength");
        requireIntact(buffer < extents.size() && offset <= extents[buffer].second &&
                      size <= extents[buffer].second - offset);
        view["buffer"] = 0;
        view["byteOffset"] = extents[buffer].first + offset;
        if (meshopt) {
            const std::string plain =
                decompressed(*meshopt, std::string_view(binary).substr(view["byteOffset"], size), binary.size());
            view["byteOffset"] = binary.size();
            view["byteLength"] = plain.size();
            view.erase("extensions");
            binary += plain;
            padToWords(binary, '\0');
        }
    }
}

std::vector<float> GltfDocument::floatsOf(std::size_t accessor, std::size_t width) const {
    const Json& described = json.at("accessors").at(accessor);
    if (described.contains("sparse") || !described.contains("bufferView")) {
        throw GltfRefusal{Text("world.gltf_sparse", "Its quantised positions or its instances are sparse or use Draco. "
                                                    "Export it without quantisation and compression.")};
    }
    const Json& view = json.at("bufferViews").at(described.at("bufferView").get<std::size_t>());
    const std::string_view source = std::string_view(binary).substr(view.at("byteOffset"), view.at("byteLength"));
    const std::size_t stride = view.value("byteStride", std::size_t{0});
    switch (described.at("componentType").get<int>()) {
    case 5120: return componentsOf<std::int8_t>(source, described, stride, width);
    case 5121: return componentsOf<std::uint8_t>(source, described, stride, width);
    case 5122: return componentsOf<std::int16_t>(source, described, stride, width);
    case 5123: return componentsOf<std::uint16_t>(source, described, stride, width);
    default:
        requireIntact(described.at("componentType") == gltfFloat);
        return componentsOf<float>(source, described, stride, width);
    }
}

std::size_t GltfDocument::addView(std::string_view bytes) {
    requireRoom(binary.size() + bytes.size());
    json["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", binary.size()}, {"byteLength", bytes.size()}});
    binary += bytes;
    return json["bufferViews"].size() - 1;
}

std::string GltfDocument::asGlb() {
    json["buffers"] = Json::array({{{"byteLength", binary.size()}}});
    std::string text = json.dump();
    padToWords(text, ' ');
    Packer glb{"glTF"};
    for (const std::size_t word : {std::size_t{2}, 28 + text.size() + binary.size(), text.size()}) {
        glb.put(static_cast<std::uint32_t>(word));
    }
    glb.bytes += "JSON" + text;
    glb.put(static_cast<std::uint32_t>(binary.size()));
    glb.bytes.append("BIN\0", 4).append(binary);
    return std::move(glb.bytes);
}

} // namespace waygate
