#include "editor/document/pending_save.h"

#include "editor/document/patching/file_patch.h"
#include "runtime/base/paths.h"
#include "runtime/yaml/text_file.h"

namespace waygate {
namespace {

/// None if the file is to be removed.
Result<std::optional<SourceFile>> patchedSource(const PendingSave& save, const PendingSave::File& file) {
    const bool needed = needsFile(*save.project, file.part);
    if (!needed && !file.part.id.empty()) {
        return std::optional<SourceFile>();
    }
    const std::string path = toUtf8(save.folder / pathFromUtf8(file.part.fileName()));
    Result<SourceFile> source = patchFile(
        *save.project, file.part, file.original.value_or(""),
        [&](std::string_view list, const std::string& id) { return save.earlierNames.idOf(file.part, list, id); });
    if (!source) {
        return Error{source.error().cause, path};
    }
    source->path = path;
    return source->bytes.empty() && !needed && file.original != "" ? std::nullopt : std::optional(*std::move(source));
}

} // namespace

Result<std::optional<std::string>> projectFileBytes(const std::filesystem::path& file) {
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) {
        return std::optional<std::string>();
    }
    Result<std::string> bytes = readFileBytes(file, largestYamlBytes);
    if (!bytes) {
        return bytes.error();
    }
    return std::optional(*std::move(bytes));
}

Error changedOnDiskError(const std::filesystem::path& file) {
    return {Text("save.changed_on_disk", "The file has changed on disk since it was read, so nothing was written."),
            toUtf8(file)};
}

bool isChangedOnDisk(const Error& error) {
    return error.cause == changedOnDiskError({}).cause;
}

Result<PendingSave::Written> PendingSave::write() const {
    Written written;
    std::vector<FileWrite> writes;
    for (const File& file : files) {
        Result<std::optional<SourceFile>> source = patchedSource(*this, file);
        if (!source) {
            return source.error();
        }
        writes.push_back({file.part.fileName(), *source ? std::optional((*source)->bytes) : std::nullopt});
        written.push_back(*std::move(source));
    }
    if (files.empty()) {
        return written;
    }
    const Result<FolderWriter> turn = writer ? *writer : FolderWriter::lock(folder);
    if (!turn) {
        return turn.error();
    }
    for (const File& file : files) {
        const std::filesystem::path path = folder / pathFromUtf8(file.part.fileName());
        if (const auto bytes = projectFileBytes(path); !bytes || *bytes != file.expected) {
            return changedOnDiskError(path);
        }
    }
    const Status status = turn->write(writes);
    return status ? Result<Written>(std::move(written)) : status.error();
}

} // namespace waygate
