#pragma once

#include "editor/logs/input/chunk_reader.h"

namespace waygate {

// Finding logs and opening them one at a time, so that their number is not limited by memory or by temporary files.

/// What was met on the way, and gave no log.
struct SkippedInputs {
    std::vector<Error> unreadable; ///< files that could not be read, or only in part
    std::int64_t passedOver = 0;   ///< files that are named like no log
};

/// A path as it stands in a log's name and in an error.
std::string displayName(const std::filesystem::path& path);

/// The input itself or, of a folder, every log and archive at any depth, in order. It fails if there is no such input.
Result<std::vector<std::filesystem::path>> listLogFiles(const std::filesystem::path& input, const JobControl& control,
                                                        SkippedInputs& skipped);

/// A failure ends the walk.
using TakeLog = std::function<Status(LogFile)>;

/// Gives `take` the file as a log, or each log of an archive as soon as it is unpacked. Each name begins with
/// displayName(file). It fails only if it is cancelled, if `take` fails, or if an archive is past a limit.
Status walkLogsIn(const std::filesystem::path& file, const JobControl& control, SkippedInputs& skipped,
                  const TakeLog& take);

/// The first bytes of the file, or of the first log that it holds.
std::string headOfFirstLog(const std::filesystem::path& file);

Error noLogInside(const std::filesystem::path& input);

} // namespace waygate
