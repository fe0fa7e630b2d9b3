#pragma once

#include "runtime/world/geometry_file.h"

namespace waygate {

// The readers behind readGeometryFile(), which adds the file's name to their errors.

Result<std::string> readGeometryBytes(const std::filesystem::path& file);

/// `extension` is in lower case, with its dot.
Result<GeometryFile> decodeMesh(const std::string& bytes, const std::string& extension, const Geometry& geometry);

Result<GeometryFile> decodeHeightmap(const std::string& bytes, const std::string& extension, Vec3 scale);

/// Turns a glTF or GLB into one self-contained GLB of bare triangles with positions in floats.
/// Assimp reads quantised positions as garbage without a word, and fails on a texture that is missing.
Result<std::string> repackGltf(const std::string& bytes, const std::filesystem::path& folder,
                               std::vector<std::filesystem::path>* buffers);

} // namespace waygate
