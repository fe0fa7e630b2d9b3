#pragma once

#include "editor/base/output_file.h"
#include "editor/project/level_objects.h"

namespace waygate {

struct ExportedActors {
    std::string text; ///< what Unreal's editor pastes into a level; empty if there is no actor
    std::size_t count = 0;
    bool isWhole = true;        ///< no object was left out for want of a class
    std::vector<Message> notes; ///< on what was left out, and what Unreal may not find
};

/// The level's nodes, reborn areas and kill volumes that are `wanted`, or all, by the project's class mapping.
ExportedActors actorsOf(const Project& project, const Level& level,
                        const std::function<bool(const ObjectKey&)>& wanted = {});

extern const OutputKind actorsOutput;

/// Writes `<level>.t3d` for each level that has actors, all or none. The result has no text.
Result<ExportedActors> exportActors(const Project& project, const std::filesystem::path& folder,
                                    const OutputGuard& guard);

/// Fails where exportActors() would replace a file that is not its own. It writes nothing.
Status checkActorFolder(const Project& project, const std::filesystem::path& folder, const OutputGuard& guard);

} // namespace waygate
