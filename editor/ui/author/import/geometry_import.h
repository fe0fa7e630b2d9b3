#pragma once

#include "editor/ui/author/editing/authoring.h"

namespace waygate {

bool isMeshFile(const QString& path);
bool isHeightmapFile(const QString& path);

/// Names the file by its absolute path, and takes its id from the file's name.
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

/// Adds it to the level in the viewport or to a new one, as one undo step, and shows it.
void finishImport(Authoring& authoring, const StagedImport& staged, bool makesLevel);

} // namespace waygate
