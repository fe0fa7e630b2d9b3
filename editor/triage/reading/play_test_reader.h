#pragma once

#include "editor/base/job.h"
#include "editor/triage/store/play_test_file.h"
#include "runtime/config/log_rules.h"

namespace waygate {

/// Reads logs, folders, archives and saved play-tests. Each log is judged alone, redacted, and then let go, so their
/// number is not limited. It fails if an input is missing, or if none gives a session.
/// With `saved`, sessions are added to that file as they come, and a log that it has is not judged again.
Result<PlayTest> readPlayTest(std::span<const std::filesystem::path> inputs, const LogRules& rules,
                              const JobControl& control = {}, PlayTestFile* saved = nullptr);

} // namespace waygate
