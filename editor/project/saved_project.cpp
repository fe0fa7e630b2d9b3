#include "editor/project/saved_project.h"

#include "editor/base/file_reading.h"
#include "editor/base/folder_writer.h"
#include "runtime/base/paths.h"

namespace waygate {
namespace {

std::map<std::string, std::optional<FileStamp>> stampsIn(const std::filesystem::path& folder) {
    std::vector<std::string> names = listProjectFiles(folder);
    names.emplace_back(saveJournalName);
    std::map<std::string, std::optional<FileStamp>> stamps;
    for (const std::string& name : names) {
        stamps[name] = stampOf(folder / pathFromUtf8(name));
    }
    return stamps;
}

} // namespace

std::filesystem::path projectFolderOf(const std::filesystem::path& given) {
    const std::filesystem::path folder = given.filename() == projectFileName ? given.parent_path() : given;
    return folder.empty() ? "." : folder;
}

Status awaitSave(const std::filesystem::path& folder) {
    if (std::error_code ignored; !std::filesystem::exists(folder / saveJournalName, ignored)) {
        return Done{};
    }
    const Result<FolderWriter> writer = FolderWriter::lock(folder);
    return writer ? Status(Done{}) : writer.error();
}

Result<LoadedProject> loadSavedProject(const std::filesystem::path& given, BrokenFiles broken) {
    // A reader takes no lock, so that it changes nothing and works in a read-only folder. It reads again instead.
    constexpr int mostAttempts = 50;
    const std::filesystem::path folder = projectFolderOf(given);
    for (int attempt = 0; attempt < mostAttempts; ++attempt) {
        if (const Status whole = awaitSave(folder); !whole) {
            return whole.error();
        }
        const auto before = stampsIn(folder);
        Result<LoadedProject> loaded = broken == BrokenFiles::Fail ? loadProject(folder) : loadProjectLeniently(folder);
        if (stampsIn(folder) == before && loaded.error().cause.id() != "project.half_saved") {
            return loaded;
        }
    }
    return Error{Text("project.keeps_changing", "Its files keep changing while they are read. Try again."),
                 toUtf8(folder)};
}

} // namespace waygate
