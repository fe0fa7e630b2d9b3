#pragma once

#include <span>
#include <string>
#include <vector>

namespace waygate {

struct NamedLog {
    std::string file;      ///< as in LogFile::name
    std::string ownPlayer; ///< what its session_started says; may be empty
};

/// Whose each log is. Unreal names a second client on one machine Client_2.log, and an earlier session of the first
/// Client-backup-<date>.log. Logs of the same name in different folders are told apart by those folders.
std::vector<std::string> playersOf(std::span<const NamedLog> logs);

} // namespace waygate
