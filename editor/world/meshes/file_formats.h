#pragma once

#include "editor/world/meshes/geometry_file.h"

namespace waygate {

// The readers behind readGeometryFile(), which adds the file's name to their errors.

/// In lower case, with its dot.
std::string extensionOf(const std::filesystem::path& file);

Result<std::string> readGeometryBytes(const std::filesystem::path& file);

Error noTrianglesError();
Error cancelledError();
Error badVertexError();
Error tooManyTrianglesError();
Error tooManyInstancesError();

/// Mends or refuses what Assimp would get wrong: it drops an OBJ line that is indented or follows a byte order mark,
/// crashes on some of an OBJ's other statements, and overflows its stack on an FBX that nests deeply.
Result<std::string> tidyMeshBytes(std::string bytes, const std::string& extension);

/// The name that an object of an OBJ had before it was tidied.
std::string objNameOf(std::string_view tidied);

/// Decodes an OBJ, an FBX, or a GLB that needs no extension but Draco.
Result<GeometryFile> decodeMesh(const std::string& bytes, const std::string& extension, const Geometry& geometry);

/// What waygate-fbx does for decodeMesh().
std::string answerFbxRequest(std::string_view request);

/// Decodes any glTF or GLB.
Result<GeometryFile> decodeGltf(const std::string& bytes, const Geometry& geometry, const std::filesystem::path& folder,
                                std::vector<std::filesystem::path>* buffers);

/// Takes a file's points, whose Y is up unless `up` says Z, to Unreal's axes.
Transform toUnrealAxes(UpAxis up, double unitCm);

/// Decides which instances are drawn and which collide, and drops those that are neither.
void applyCollisionRules(GeometryFile& file, const Geometry& geometry);

/// 16-bit samples, row by row.
struct GreyImage {
    std::size_t columns = 0;
    std::size_t rows = 0;
    std::vector<std::uint16_t> samples;
};

enum class ImageUse {
    Heights,
    Holes ///< may have fewer bits
};

/// `sidecar` is the JSON file in which Unreal gives the size of a raw image; empty if there is none.
Result<GreyImage> decodeGreyImage(std::string_view bytes, const std::string& extension, std::string_view sidecar,
                                  ImageUse use);

/// Fails for a size that a heightmap may not have.
Status checkHeightmapSize(std::size_t columns, std::size_t rows);

Result<GeometryFile> readLandscape(const Geometry& geometry, const std::filesystem::path& folder,
                                   std::vector<std::filesystem::path>& others, const JobControl& work);

} // namespace waygate
