#pragma once

#include "editor/world/project_worlds.h"

namespace waygate {

struct OldGeometry {
    ProjectWorlds worlds;
    /// The meshes and heightmaps of the old project that are not the same now, relative to its folder.
    std::vector<std::string> changedFiles;
};

/// The old project's collision. If its files have the same bytes in `folder`, it shares the shapes of `worlds`, which
/// were read from there.
OldGeometry loadOldGeometry(const Project& old, const std::filesystem::path& oldFolder, const ProjectWorlds& worlds,
                            const std::filesystem::path& folder);

} // namespace waygate
