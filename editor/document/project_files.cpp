#include "editor/document/project_files.h"

#include "editor/base/file_writing.h"
#include "editor/document/patching/file_patch.h"
#include "runtime/base/paths.h"
#include "runtime/yaml/text_file.h"

namespace waygate {

ProjectFiles::ProjectFiles(EditedState& state) : state_(state), loaded_(state.loaded), saved_(loaded_.project) {
    for (const auto& [name, source] : loaded_.files) {
        originals_[name] = source.bytes;
    }
}

void ProjectFiles::noteEdits() {
    for (const ProjectPart& part : std::exchange(state_.touched, {})) {
        if (samePart(loaded_.project, saved_, part)) {
            modified_.erase(part);
        } else {
            modified_.insert(part);
        }
    }
}

std::vector<std::string> ProjectFiles::modifiedNames() const {
    std::vector<std::string> names;
    names.reserve(modified_.size());
    for (const ProjectPart& part : modified_) {
        names.push_back(part.fileName());
    }
    return names;
}

Status ProjectFiles::checkEditable(const ProjectPart& part) const {
    const auto broken = std::ranges::find(loaded_.brokenFiles, part.fileName(), &BrokenFile::name);
    if (broken == loaded_.brokenFiles.end()) {
        return Done{};
    }
    Error error = broken->error;
    error.cause = Text("document.broken_file", "{cause} The file is left untouched until that is mended.")
                      .with("cause", error.cause);
    return error;
}

Result<std::optional<SourceFile>> ProjectFiles::sourceFor(const ProjectPart& part) const {
    const std::string name = part.fileName();
    if (const Status editable = checkEditable(part); !editable) {
        return editable.error();
    }
    if (differsOnDisk(name)) {
        return Error{
            Text("save.changed_on_disk", "The file has changed on disk since it was read, so nothing was written."),
            toUtf8(pathOf(name))};
    }
    const bool needed = needsFile(loaded_.project, part);
    if (!needed && !part.id.empty()) {
        return std::optional<SourceFile>();
    }
    const EarlierNames& earlier = state_.earlierNames;
    const auto original = originals_.find(earlier.fileOf(part));
    Result<SourceFile> source =
        patchFile(loaded_.project, part, original == originals_.end() ? std::string_view() : original->second,
                  [&](std::string_view list, const std::string& id) { return earlier.idOf(part, list, id); });
    if (!source) {
        return Error{source.error().cause, toUtf8(pathOf(name))};
    }
    source->path = toUtf8(pathOf(name));
    const bool wasEmpty = original != originals_.end() && original->second.empty();
    return source->bytes.empty() && !needed && !wasEmpty ? std::nullopt : std::optional(*std::move(source));
}

Status ProjectFiles::save() {
    const std::vector<ProjectPart> parts(modified_.begin(), modified_.end());
    std::vector<std::optional<SourceFile>> sources;
    std::vector<FileWrite> writes;
    for (const ProjectPart& part : parts) {
        Result<std::optional<SourceFile>> source = sourceFor(part);
        if (!source) {
            return source.error();
        }
        writes.push_back({pathOf(part.fileName()), *source ? std::optional((*source)->bytes) : std::nullopt});
        sources.push_back(*std::move(source));
    }
    return writeFiles(writes, [&](std::size_t index) {
        loaded_.files.erase(parts[index].fileName());
        if (sources[index]) {
            loaded_.files.emplace(parts[index].fileName(), *std::move(sources[index]));
        }
        copyPart(loaded_.project, saved_, parts[index]);
        modified_.erase(parts[index]);
    });
}

std::vector<std::string> ProjectFiles::changedOnDisk() const {
    const std::vector<std::string> present = listProjectFiles(loaded_.folder);
    std::set<std::string> names(present.begin(), present.end());
    for (const auto& [name, source] : loaded_.files) {
        names.insert(name);
    }
    std::erase_if(names, [&](const std::string& name) { return !name.ends_with(".yaml") || !differsOnDisk(name); });
    // A broken file may have been put back just as it was, or removed.
    for (const BrokenFile& broken : loaded_.brokenFiles) {
        if (broken.name.ends_with(".yaml") || std::ranges::find(present, broken.name) == present.end()) {
            names.insert(broken.name);
        }
    }
    return {names.begin(), names.end()};
}

bool ProjectFiles::reread(const std::string& name) {
    std::erase_if(loaded_.brokenFiles, [&](const BrokenFile& broken) { return broken.name == name; });
    if (!name.ends_with(".yaml")) {
        return false;
    }
    const ProjectPart part = ProjectPart::ofFile(name);
    const Result<std::optional<std::string>> bytes = bytesOnDisk(name);
    if (bytes && !*bytes) {
        clearPart(saved_, part);
        loaded_.files.erase(name);
    } else if (Result<SourceFile> source =
                   bytes ? readProjectFile(saved_, name, **bytes, toUtf8(pathOf(name))) : bytes.error()) {
        originals_[name] = source->bytes;
        loaded_.files[name] = *std::move(source);
        std::optional<std::string> itself;
        state_.earlierNames.swap(EarlierNames::keyOf(part), itself);
    } else {
        loaded_.brokenFiles.push_back({name, source.error()});
        return false;
    }
    state_.touched.insert(part);
    return true;
}

bool ProjectFiles::conflicts(const std::string& name) {
    std::erase_if(loaded_.brokenFiles, [&](const BrokenFile& broken) { return broken.name == name; });
    if (!differsOnDisk(name)) {
        return false;
    }
    const ProjectPart part = ProjectPart::ofFile(name);
    const Result<std::optional<std::string>> bytes = bytesOnDisk(name);
    Project theirs;
    const bool readable = bytes && (!*bytes || readProjectFile(theirs, name, **bytes, ""));
    if (readable && !samePart(theirs, saved_, part) && !samePart(theirs, loaded_.project, part)) {
        return true;
    }
    reread(name);
    return false;
}

Merge ProjectFiles::mergeWithDisk(const std::string& name) const {
    const ProjectPart part = ProjectPart::ofFile(name);
    const Result<std::optional<std::string>> bytes = bytesOnDisk(name);
    Project theirs;
    const bool readable = bytes && (!*bytes || readProjectFile(theirs, name, **bytes, ""));
    return mergePart(part, saved_, loaded_.project, readable ? theirs : saved_);
}

std::filesystem::path ProjectFiles::pathOf(const std::string& name) const {
    return loaded_.folder / pathFromUtf8(name);
}

Result<std::optional<std::string>> ProjectFiles::bytesOnDisk(const std::string& name) const {
    if (std::error_code ignored; !std::filesystem::exists(pathOf(name), ignored)) {
        return std::optional<std::string>();
    }
    Result<std::string> bytes = readFileBytes(pathOf(name), largestYamlBytes);
    if (!bytes) {
        return bytes.error();
    }
    return std::optional(*std::move(bytes));
}

bool ProjectFiles::differsOnDisk(const std::string& name) const {
    const Result<std::optional<std::string>> bytes = bytesOnDisk(name);
    const auto known = loaded_.files.find(name);
    return !bytes || (known == loaded_.files.end() ? bytes->has_value() : *bytes != known->second.bytes);
}

} // namespace waygate
