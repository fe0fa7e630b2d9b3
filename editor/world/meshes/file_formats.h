#pragma once

#include "editor/world/meshes/geometry_file.h"

namespace waygate {

// The readers behind readGeometryFile(), which adds the file's name to their errors.

Result<std::string> readGeometryBytes(const std::filesystem::path& file);

Error noTrianglesError();

/// Mends or refuses what Assimp would get wrong: it drops an OBJ line that is indented or follows a byte order mark,
/// crashes on some of an OBJ's other statements, and overflows its stack on an FBX that nests deeply.
Result<std::string> tidyMeshBytes(std::string bytes, const std::string& extension);

/// Decodes a mesh. `extension` is in lower case, with its dot.
Result<GeometryFile> decodeMesh(const std::string& bytes, const std::string& extension, const Geometry& geometry);

Result<GeometryFile> decodeHeightmap(const std::string& bytes, const std::string& extension, Vec3 scale);

/// Turns a glTF or GLB into one self-contained GLB of bare triangles with positions in floats.
/// Assimp reads quantised positions as garbage without a word, and fails on a texture that is missing.
Result<std::string> repackGltf(const std::string& bytes, const std::filesystem::path& folder,
                               std::vector<std::filesystem::path>* buffers);

} // namespace waygate
