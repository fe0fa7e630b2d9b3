#pragma once

#include "editor/logs/chunk_reader.h"

namespace waygate {

struct LogInputs {
    std::vector<LogFile> files;
    std::vector<Error> skipped; ///< files in a folder or an archive that could not be read
};

/// Turns files, folders and archives into logs with distinct names. A folder means the *.log files in it; if it has
/// none, those in its subfolders and archives. An input that gives no log at all is an error.
Result<LogInputs> gatherLogs(std::span<const std::filesystem::path> inputs, const ScanControl& control = {});

/// The first lines of the first log, decoded, however large it is. Empty if there is none.
std::vector<std::string> firstLines(const std::filesystem::path& input);

/// Whether the file's name says that it is a log, or an archive that may hold some.
bool isLogOrArchiveName(std::string_view name);

} // namespace waygate
