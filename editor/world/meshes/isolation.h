#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

namespace waygate {

/// Runs `work` in a copy of this process, and gives the bytes that it returns; none if it crashes, throws or overruns.
/// It must start no thread and take no lock that another thread may hold. On Windows it runs in this process.
std::optional<std::string> runIsolated(const std::function<std::string()>& work, std::chrono::milliseconds timeLimit);

} // namespace waygate
