#include "editor/triage/reading/example_log.h"

#include "editor/base/file_writing.h"
#include "editor/logs/input/log_walk.h"
#include "editor/triage/reading/digests.h"
#include "runtime/base/paths.h"

#include <QDir>

namespace waygate {
namespace {

Result<ExampleLog> fileOfItsOwn(const LogFile& log, const LogExample& example,
                                const std::filesystem::path& scratchFolder) {
    namespace fs = std::filesystem;
    const Result<std::string> digest = digestOfLog(log);
    if (!digest) {
        return digest.error();
    }
    const bool changed = !example.digest.empty() && *digest != example.digest;
    if (log.name == displayName(log.origin)) {
        return ExampleLog{log.origin, changed};
    }
    const fs::path copy = scratchFolder / *digest / pathFromUtf8(log.name).filename();
    std::error_code error;
    fs::create_directories(copy.parent_path(), error);
    // MinGW's skip_existing takes any two files of one drive for the same file, and fails.
    if (!fs::exists(copy, error)) {
        fs::copy_file(log.text, copy, error);
    }
    return error ? Result<ExampleLog>(writeFailure(copy, error.message())) : ExampleLog{copy, changed};
}

} // namespace

Result<ExampleLog> findExampleLog(const LogExample& example, const std::filesystem::path& scratchFolder,
                                  const JobControl& control) {
    constexpr std::string_view hiddenUser = "<user>";
    std::string path = example.place.path;
    if (const std::size_t at = path.find(hiddenUser); at != std::string::npos) {
        path.replace(at, hiddenUser.size(), QDir::home().dirName().toStdString());
    }
    std::filesystem::path onDisk = pathFromUtf8(path);
    std::error_code ignored;
    while (onDisk.has_relative_path() && !std::filesystem::exists(onDisk, ignored)) {
        onDisk = onDisk.parent_path();
    }
    Result<ExampleLog> found = Error{
        Text("triage.example_missing", "This log is not on this computer, or it has been moved."), example.place.path};
    if (!std::filesystem::is_regular_file(onDisk, ignored)) {
        return found;
    }
    const std::string name = displayName(onDisk) + path.substr(toUtf8(onDisk).size());
    SkippedInputs skipped;
    // Only a failure ends a walk early, so one stands for having found the log.
    std::ignore = walkLogsIn(onDisk, control, skipped, [&](const LogFile& log) {
        if (log.name != name) {
            return Status(Done{});
        }
        found = fileOfItsOwn(log, example, scratchFolder);
        return Status(cancelledReading());
    });
    const auto unreadable = std::ranges::find(skipped.unreadable, name, &Error::file);
    return !found && unreadable != skipped.unreadable.end() ? *unreadable : found;
}

} // namespace waygate
