#pragma once

#include "tests/support/log_fixtures/log_fixtures.h"

namespace waygate::test {

// Pieces of one player's log in a play-test.

/// Its first lines. The number makes it differ from every other player's.
inline std::string logOpening(int player, const std::string& build = "CL-100") {
    return engineLine(0, "LogInit: Build: " + build) +
           scriptLine(1, "signed in [uid: 7700" + std::to_string(player) + "]");
}

/// A teleport whose black screen stays up for 14 s after it.
inline std::string leakyTeleport(Millis timeMs, std::int64_t teleportId) {
    return scriptLine(timeMs, "[Teleport] started [teleportId: " + std::to_string(teleportId) + "]") +
           scriptLine(timeMs + 100, "[Cover] black opened [owner: teleport]") +
           scriptLine(timeMs + 2000, "[Teleport] finished [outcome: completed]") +
           scriptLine(timeMs + 16000, "[Cover] black closed [owner: teleport]");
}

/// The log ends with it. It does not say where the teleport leads.
inline std::string stalledTeleport(Millis timeMs, std::int64_t teleportId) {
    return scriptLine(timeMs, "[Teleport] started [teleportId: " + std::to_string(teleportId) + "]") +
           scriptLine(timeMs + 100'000, "[Teleport] still waiting [waitedMs: 100000][phase: probing]");
}

/// Into the sample harbour's sea, and back to its born point.
inline std::string fallAt(Millis timeMs, int xCm, int yCm) {
    return scriptLine(timeMs, "[Reborn] started [rule: 0][level: harbour][from: X=" + std::to_string(xCm) +
                                  " Y=" + std::to_string(yCm) + " Z=-100]") +
           scriptLine(timeMs + 500, "[Reborn] finished [outcome: completed][position: X=0 Y=0 Z=88]") +
           scriptLine(timeMs + 600, "[Reborn] standing on ground");
}

} // namespace waygate::test
