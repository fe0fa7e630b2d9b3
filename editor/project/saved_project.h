#pragma once

#include "runtime/yaml/project_loader.h"

namespace waygate {

enum class BrokenFiles { Fail, List };

/// The folder of a project that was given by its folder or by its waygate.yaml.
std::filesystem::path projectFolderOf(const std::filesystem::path& given);

/// Loads the project as one whole save left it, also while another program saves, and after one was killed.
Result<LoadedProject> loadSavedProject(const std::filesystem::path& given, BrokenFiles broken = BrokenFiles::Fail);

/// Waits for a save that is under way, or finishes one that was interrupted.
Status awaitSave(const std::filesystem::path& folder);

} // namespace waygate
