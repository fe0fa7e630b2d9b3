#pragma once

#include "runtime/base/result.h"

#include <chrono>

namespace waygate {

/// A whole answer ends with this. An exit status does not tell every crash.
inline constexpr std::string_view fbxAnswerEnd = "end of answer";

/// Gives `request` to the program waygate-fbx, which is installed beside the others, and returns what it answers.
/// Fails if it is missing, crashes or overruns.
Result<std::string> askFbxReader(std::string_view request, std::chrono::milliseconds timeLimit);

} // namespace waygate
