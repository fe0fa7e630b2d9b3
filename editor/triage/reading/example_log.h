#pragma once

#include "editor/base/job.h"
#include "editor/triage/model/triage.h"

namespace waygate {

struct ExampleLog {
    std::filesystem::path file;
    bool changed = false; ///< since triage read it, so that the example's line may hold something else
};

/// The example's log as a file of its own: itself or, out of an archive, a copy in `scratchFolder`.
/// A user's folder that a saved file hides is taken to be this user's.
Result<ExampleLog> findExampleLog(const LogExample& example, const std::filesystem::path& scratchFolder,
                                  const JobControl& control = {});

} // namespace waygate
