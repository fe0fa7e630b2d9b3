#pragma once

#include "editor/logs/input/chunk_reader.h"

namespace waygate {

struct LogInputs {
    std::vector<LogFile> files;
    std::vector<Error> unreadable; ///< files that could not be read, or only in part
    std::int64_t passedOver = 0;   ///< files in a folder or an archive that are named like no log
};

/// Turns files, folders and archives into logs with distinct names. A folder means every log and archive in it, at any
/// depth. It fails if an input does not exist, or if none gives a log.
Result<LogInputs> gatherLogs(std::span<const std::filesystem::path> inputs, const JobControl& control = {});

/// The first lines of the first log, decoded, however large it is. Empty if there is none.
std::vector<std::string> firstLines(const std::filesystem::path& input);

/// Whether the file's name says that it is a log, or an archive that may hold some.
bool isLogOrArchiveName(std::string_view name);

} // namespace waygate
