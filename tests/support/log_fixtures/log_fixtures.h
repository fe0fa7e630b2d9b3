#pragma once

#include "runtime/base/millis.h"

#include <random>
#include <string>
#include <vector>

namespace waygate::test {

// Lines with their LF, timed from the start of a simulated log.

std::string engineLine(Millis timeMs, std::string_view text);
std::string scriptLine(Millis timeMs, std::string_view message, std::string_view module = "Net");

/// A teleport in the built-in wording that takes a second, under the black screen.
std::string blackTeleport(Millis timeMs, std::int64_t teleportId = 5);

/// What a game prints besides teleports: engine and script lines, English and Chinese, JSON and stack traces.
/// The same seed gives the same lines everywhere.
class LogNoise {
public:
    explicit LogNoise(std::uint64_t seed);

    /// Appends one line.
    void append(std::string& log, Millis timeMs);

private:
    std::size_t below(std::size_t count) { return random_() % count; }

    std::mt19937_64 random_;
    std::vector<std::string> messages_; ///< each "#" stands for a number
    std::string stamp_;
    Millis stampMs_ = -1;
};

struct ArchivedFile {
    std::string path;
    std::string bytes;
};

std::string zipOf(const std::vector<ArchivedFile>& files);
std::string gzipOf(const std::string& bytes);

} // namespace waygate::test
