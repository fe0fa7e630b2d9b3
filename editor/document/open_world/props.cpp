#include "editor/document/open_world/props.h"

#include "editor/world/meshes/gltf_document.h"
#include "editor/world/meshes/triangle_mesh.h"

#include <random>

namespace waygate {
namespace {

struct Ring {
    double radiusM;
    double heightM;
};

/// A closed shape about the upright axis, in glTF's frame. The first and last rings have no radius.
TriangleMesh turnedShape(const std::vector<Ring>& rings, std::uint32_t sides, double roughness,
                         std::minstd_rand& random) {
    TriangleMesh mesh;
    for (std::uint32_t ring = 0; ring < rings.size(); ++ring) {
        for (std::uint32_t side = 0; side < sides; ++side) {
            const double radiusM = rings[ring].radiusM * (1 - roughness * static_cast<double>(random() % 100) / 100);
            const Vec3 out = rotatedByYaw({radiusM, 0, 0}, 360.0 * side / sides);
            mesh.addVertex({out.x, rings[ring].heightM, out.y});
            const std::uint32_t here = ring * sides + side;
            const std::uint32_t next = ring * sides + (side + 1) % sides;
            if (ring > 1) {
                mesh.triangles.push_back({here - sides, next, next - sides});
            }
            if (ring > 0 && ring + 1 < rings.size()) {
                mesh.triangles.push_back({here - sides, here, next});
            }
        }
    }
    return mesh;
}

std::vector<Ring> ballOf(double radiusM, double heightM) {
    constexpr int steps = 10;
    std::vector<Ring> rings;
    for (int step = 0; step <= steps; ++step) {
        const Vec3 around = rotatedByYaw({1, 0, 0}, 180.0 * step / steps);
        rings.push_back({around.y * radiusM, -around.x * heightM});
    }
    return rings;
}

std::pair<std::string, TriangleMesh> propMesh(std::size_t number, std::minstd_rand& random) {
    const double size = 1 - static_cast<double>(number / 5) / 20; // NOLINT(bugprone-integer-division): ten sizes
    const std::string suffix = "_" + std::to_string(number);
    switch (number % 5) {
    case 0:
    case 1:
        return {"Tree" + suffix, turnedShape({{0, -1},
                                              {0.3, -1},
                                              {0.25, 2.6},
                                              {2.6 * size, 2.4},
                                              {1.1 * size, 5},
                                              {2 * size, 4.8},
                                              {0.6 * size, 7.4},
                                              {1.3 * size, 7.2},
                                              {0, 11 * size + 2}},
                                             12, 0.2, random)};
    case 2: return {"Rock" + suffix, turnedShape(ballOf(2.8 * size, 1.9 * size), 16, 0.25, random)};
    case 3:
        return {
            "Pillar" + suffix,
            turnedShape(
                {{0, -1}, {1, -1}, {1, 0.5}, {0.6, 0.6}, {0.5, 6 * size}, {0.9, 6 * size + 0.3}, {0, 6 * size + 0.3}},
                16, 0, random)};
    default:
        return {"Hut" + suffix,
                turnedShape({{0, -1.5}, {2.6, -1.5}, {2.6, 3}, {3, 3}, {0, 3 + 2 * size}}, 8, 0, random)};
    }
}

template <class Value>
std::size_t addAccessor(GltfDocument& gltf, const std::vector<Value>& values, int componentType, const char* type,
                        std::size_t perValue = 1) {
    const std::size_t view =
        gltf.addView({reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value)});
    gltf.json["accessors"].push_back(
        {{"bufferView", view}, {"componentType", componentType}, {"count", values.size() * perValue}, {"type", type}});
    return gltf.json["accessors"].size() - 1;
}

nlohmann::json& addMeshNode(GltfDocument& gltf, const std::string& name, const TriangleMesh& mesh) {
    constexpr int unsignedInteger = 5125;
    const std::size_t positions = addAccessor(gltf, mesh.vertices, gltfFloat, "VEC3");
    const auto [low, high] = mesh.bounds;
    gltf.json["accessors"][positions].update({{"min", {low.x, low.y, low.z}}, {"max", {high.x, high.y, high.z}}});
    const std::size_t indices = addAccessor(gltf, mesh.triangles, unsignedInteger, "SCALAR", 3);
    gltf.json["meshes"].push_back(
        {{"primitives", {{{"attributes", {{"POSITION", positions}}}, {"indices", indices}}}}});
    gltf.json["scenes"][0]["nodes"].push_back(gltf.json["nodes"].size());
    gltf.json["nodes"].push_back({{"name", name}, {"mesh", gltf.json["meshes"].size() - 1}});
    return gltf.json["nodes"].back();
}

std::array<float, 3> inGltfFrame(Vec3 point) {
    return {static_cast<float>(point.x / 100), static_cast<float>(point.z / 100), static_cast<float>(point.y / 100)};
}

} // namespace

std::string propsAsGlb(std::span<const Prop> props, Vec3 skyCenter, std::uint32_t seed) {
    constexpr double skyRadiusM = 16'000;
    std::minstd_rand random(seed);
    GltfDocument gltf;
    gltf.json = {{"asset", {{"version", "2.0"}}}, {"extensionsUsed", {"EXT_mesh_gpu_instancing"}}, {"scene", 0}};
    addMeshNode(gltf, "SkySphere", turnedShape(ballOf(skyRadiusM, skyRadiusM), 16, 0, random))["translation"] =
        inGltfFrame(skyCenter);
    for (std::size_t number = 0; number < propMeshCount; ++number) {
        std::vector<std::array<float, 3>> translations;
        std::vector<std::array<float, 4>> rotations;
        std::vector<std::array<float, 3>> scales;
        for (const Prop& prop : props) {
            if (prop.mesh == number) {
                const Vec3 half = rotatedByYaw({1, 0, 0}, -prop.yawDeg / 2);
                translations.push_back(inGltfFrame(prop.position));
                rotations.push_back({0, static_cast<float>(half.y), 0, static_cast<float>(half.x)});
                scales.push_back(inGltfFrame(Vec3{100, 100, 100} * prop.scale));
            }
        }
        if (const auto [name, mesh] = propMesh(number, random); !translations.empty()) {
            const nlohmann::json attributes{{"TRANSLATION", addAccessor(gltf, translations, gltfFloat, "VEC3")},
                                            {"ROTATION", addAccessor(gltf, rotations, gltfFloat, "VEC4")},
                                            {"SCALE", addAccessor(gltf, scales, gltfFloat, "VEC3")}};
            addMeshNode(gltf, name, mesh)["extensions"]["EXT_mesh_gpu_instancing"]["attributes"] = attributes;
        }
    }
    return gltf.asGlb();
}

} // namespace waygate
