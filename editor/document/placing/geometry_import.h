#pragma once

#include "editor/document/document.h"
#include "editor/world/meshes/bounds.h"

namespace waygate {

bool isMeshFile(const QString& path);
bool isHeightmapFile(const QString& path);

/// Only an OBJ does not say which way is up.
bool needsUpAxis(const Geometry& geometry);

/// Names the file by its absolute path, and takes its id from the file's name. A heightmap such as "land_x0_y0.png"
/// stands for its whole set of tiles, "land_x{x}_y{y}.png", if it has a neighbour.
Geometry geometryFor(const QString& path);

struct ImportChoices {
    Geometry geometry;
    bool copiesFile = true;
    bool makesLevel = false;
};

/// A file that has been read, and is where the project will look for it.
struct StagedImport {
    Geometry geometry;
    Bounds bounds;
    Vec3 born; ///< somewhere to stand on it
};

/// Copies the file and those that it names into the project's "meshes" folder, if it is asked to. It never replaces
/// a file that differs. Any thread may run it.
Result<StagedImport> stageImport(const ImportChoices& choices, const std::filesystem::path& folder,
                                 const Constants& constants);

/// Adds the geometry to that level as one undo step. With an empty `levelId` it makes a new level.
Result<ObjectKey> addImport(Document& document, const StagedImport& staged, const std::string& levelId);

} // namespace waygate
