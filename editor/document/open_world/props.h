#pragma once

#include "runtime/base/geometry.h"

#include <cstdint>
#include <span>
#include <string>

namespace waygate {

inline constexpr std::size_t propMeshCount = 50;
inline constexpr std::size_t hutMesh = 4; ///< solid, and about 5 m wide

struct Prop {
    std::size_t mesh = 0;
    Vec3 position;
    double yawDeg = 0;
    double scale = 1;
};

/// A GLB of trees, rocks, pillars and huts under a sky, as Unreal would export them: with EXT_mesh_gpu_instancing.
/// At scale 1, none reaches more than 3 m from its middle.
std::string propsAsGlb(std::span<const Prop> props, Vec3 skyCenter, std::uint32_t seed);

} // namespace waygate
