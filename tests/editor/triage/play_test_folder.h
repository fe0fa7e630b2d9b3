#pragma once

#include "editor/triage/model/triage.h"
#include "editor/triage/reading/play_test_reader.h"
#include "tests/support/log_fixtures/play_test_logs.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

namespace waygate::test {

/// Every fifth player's teleport 7 leaks its cover, every fourth falls, and every tenth stalls in teleport 1009.
inline std::string playerLog(int player, const std::string& build = "CL-100") {
    return logOpening(player, build) + blackTeleport(1000, 5) +
           (player % 5 == 0 ? leakyTeleport(30'000, 7) : blackTeleport(30'000, 7)) +
           (player % 4 == 0 ? fallAt(60'000, 6900 + player % 200, 1700) : "") +
           (player % 10 == 0 ? stalledTeleport(90'000, 1009) : "");
}

/// Writes the players from `first` up to `end` into a folder of that name.
inline std::filesystem::path writePlayers(ScratchFolder& scratch, const std::string& name, int first, int end,
                                          const std::string& build = "CL-100") {
    for (int player = first; player < end; ++player) {
        scratch.write(name + "/pc" + std::to_string(player) + "/Client.log", playerLog(player, build));
    }
    return scratch.path() / name;
}

inline PlayTest readAll(const std::vector<std::filesystem::path>& inputs, unsigned threads = 0) {
    Result<PlayTest> playTest = readPlayTest(inputs, {}, {threads});
    if (!playTest) {
        qFatal("%s", playTest.error().words().c_str());
    }
    return *std::move(playTest);
}

} // namespace waygate::test
