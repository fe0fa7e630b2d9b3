#include "runtime/yaml/project_loader.h"

#include "runtime/base/folder_listing.h"
#include "runtime/base/paths.h"
#include "runtime/config/suggestions.h"
#include "runtime/yaml/extra_checks.h"
#include "runtime/yaml/project_parts.h"
#include "runtime/yaml/text_file.h"

#include <set>

namespace waygate {
namespace {

namespace fs = std::filesystem;

bool isPresent(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

constexpr std::array singleFileNames{projectFileName, constantsFileName, reasonsFileName, logRulesFileName,
                                     acceptedFileName};
constexpr std::array folderPrefixes{"levels/", "scenarios/"};

std::string misspeltName(const char* name) {
    return toUtf8(fs::path(name).replace_extension(".yml"));
}

/// Whether the name is that of a YAML file directly in the folder, however its extension is spelt.
bool isYamlIn(std::string_view prefix, std::string_view name) {
    if (!name.starts_with(prefix)) {
        return false;
    }
    const std::string file = asciiLowercase(name.substr(prefix.size()));
    // Editors and macOS leave hidden files with the same extension.
    return (file.ends_with(".yaml") || file.ends_with(".yml")) && !file.starts_with('.') &&
           file.find('/') == std::string::npos;
}

/// Those of the names that are a project's files, in the order in which they are read.
std::vector<std::string> projectFilesAmong(const std::set<std::string>& names) {
    std::vector<std::string> files;
    for (const char* name : singleFileNames) {
        if (names.contains(name)) {
            files.emplace_back(name);
        } else if (names.contains(misspeltName(name))) {
            files.push_back(misspeltName(name));
        }
    }
    for (const char* prefix : folderPrefixes) {
        std::ranges::copy_if(names, std::back_inserter(files),
                             [prefix](const std::string& name) { return isYamlIn(prefix, name); });
    }
    return files;
}

/// The names in a folder that the loader could care about.
std::set<std::string> namesIn(const fs::path& folder) {
    std::set<std::string> names;
    const auto addIfPresent = [&](const std::string& name) {
        if (isPresent(folder / name)) {
            names.insert(name);
        }
    };
    addIfPresent(saveJournalName);
    for (const char* name : singleFileNames) {
        addIfPresent(name);
        addIfPresent(misspeltName(name));
    }
    for (const char* prefix : folderPrefixes) {
        std::error_code code;
        for (const fs::directory_entry& entry : listFolder(folder / prefix, code)) {
            names.insert(prefix + toUtf8(entry.path().filename()));
        }
    }
    return names;
}

Result<SourceFile> readSource(Project& project, const ProjectPart& part, std::string bytes, std::string path) {
    SourceFile source{std::move(path), std::move(bytes)};
    const Result<SyntaxTree> tree = parseYamlBytes(source.bytes);
    const Status read = tree ? readPart(project, part, *tree, source.lines) : tree.error();
    if (!read) {
        return Error{read.error().cause, source.path, read.error().line};
    }
    return source;
}

template <class Value>
Result<Loaded<Value>> parsePart(ProjectPart::Kind kind, std::string bytes, std::string path, Value& (*pick)(Project&)) {
    Project project;
    const ProjectPart part{kind, toUtf8(pathFromUtf8(path).stem())};
    Result<SourceFile> source = readSource(project, part, std::move(bytes), std::move(path));
    if (!source) {
        return source.error();
    }
    return Loaded<Value>{std::move(pick(project)), *std::move(source)};
}

using FileReader = decltype(ProjectReader::read);

Status loadFile(LoadedProject& loaded, const std::string& name, const FileReader& read) {
    const std::string path = loaded.folder.empty() ? name : toUtf8(loaded.folder / pathFromUtf8(name));
    if (!name.ends_with(".yaml")) {
        return Error{Text("project.wrong_extension", "Rename this file so that it ends in .yaml."), path};
    }
    Result<std::string> bytes = read(name);
    if (!bytes) {
        return Error{bytes.error().cause, bytes.error().file.empty() ? path : bytes.error().file, bytes.error().line};
    }
    if (bytes->size() > largestYamlBytes) {
        return Error{Text("file.too_large", "The file is larger than the limit of {limit} MiB.")
                         .with("limit", largestYamlBytes >> 20U),
                     path};
    }
    Result<SourceFile> source = readProjectFile(loaded.project, name, *std::move(bytes), path);
    if (!source) {
        return source.error();
    }
    loaded.files.emplace(name, *std::move(source));
    return Done{};
}

/// Touches no file itself: `folder`, which may be empty, only names the files in errors.
Result<LoadedProject> loadNamed(const std::set<std::string>& names, const FileReader& read, const fs::path& folder,
                                bool lenient) {
    LoadedProject loaded{.folder = folder};
    if (!names.contains(projectFileName)) {
        return Error{Text("project.not_a_project",
                          "This is not a Waygate project: it has no waygate.yaml. \"waygate new\" makes one."),
                     toUtf8(folder)};
    }
    if (names.contains(saveJournalName)) {
        return Error{Text("project.half_saved",
                          "A save is under way or was interrupted. Any waygate command on this project finishes it."),
                     toUtf8(folder)};
    }
    for (const std::string& name : projectFilesAmong(names)) {
        if (const Status status = loadFile(loaded, name, read); !status) {
            if (!lenient || isNewerFormat(status.error())) {
                return status.error();
            }
            loaded.brokenFiles.push_back({name, status.error()});
        }
    }
    if (!lenient && loaded.project.levels.empty()) {
        return Error{Text("project.no_level", "A project needs at least one level, as levels/<id>.yaml."),
                     toUtf8(folder)};
    }
    const Status extras = lenient ? Done{} : checkExtraValues(loaded);
    return extras ? Result<LoadedProject>(std::move(loaded)) : extras.error();
}

Result<LoadedProject> loadFolder(const fs::path& given, bool lenient) {
    fs::path folder = given.filename() == projectFileName ? given.parent_path() : given;
    folder = folder.empty() ? "." : folder;
    if (!isPresent(folder)) {
        return Error{Text("project.no_folder", "There is no such folder."), toUtf8(folder)};
    }
    const auto read = [&folder](const std::string& name) {
        return readFileBytes(folder / pathFromUtf8(name), largestYamlBytes);
    };
    return loadNamed(namesIn(folder), read, folder, lenient);
}

} // namespace

std::string levelFileName(std::string_view id) {
    return "levels/" + std::string(id) + ".yaml";
}

std::string scenarioFileName(std::string_view id) {
    return "scenarios/" + std::string(id) + ".yaml";
}

int SourceFile::lineOf(std::string_view address) const {
    while (!address.empty()) {
        if (const auto found = lines.find(address); found != lines.end()) {
            return found->second;
        }
        const std::size_t dot = address.rfind('.');
        address = address.substr(0, dot == std::string_view::npos ? 0 : dot);
    }
    return 1;
}

Error SourceFile::errorAt(std::string_view address, Message cause) const {
    return {std::move(cause), path, path.empty() ? 0 : lineOf(address)};
}

const SourceFile& LoadedProject::source(std::string_view name) const {
    static const SourceFile none;
    const auto found = files.find(name);
    return found == files.end() ? none : found->second;
}

Result<LoadedProject> loadProject(const fs::path& folder) {
    return loadFolder(folder, false);
}

Result<LoadedProject> loadProjectFrom(const ProjectReader& reader) {
    WAYGATE_ASSERT(reader.list && reader.read);
    // A pak that was listed on Windows may have backslashes, and its reader expects its own spelling back.
    std::map<std::string, std::string> spellings;
    std::set<std::string> names;
    for (const std::string& listed : reader.list()) {
        std::string name = listed;
        std::ranges::replace(name, '\\', '/');
        spellings.emplace(name, listed);
        names.insert(std::move(name));
    }
    return loadNamed(names, [&](const std::string& name) { return reader.read(spellings[name]); }, {}, false);
}

Result<LoadedProject> loadProjectLeniently(const fs::path& folder) {
    return loadFolder(folder, true);
}

Result<SourceFile> readProjectFile(Project& project, std::string_view name, std::string bytes, std::string path) {
    return readSource(project, ProjectPart::ofFile(name), std::move(bytes), std::move(path));
}

std::vector<std::string> listProjectFiles(const fs::path& folder) {
    return projectFilesAmong(namesIn(folder));
}

Result<Loaded<Scenario>> loadScenario(const fs::path& file) {
    Result<std::string> bytes = readFileBytes(file, largestYamlBytes);
    return bytes ? parseScenario(*std::move(bytes), toUtf8(file)) : bytes.error();
}

Result<Loaded<LogRules>> loadLogRules(const fs::path& file) {
    Result<std::string> bytes = readFileBytes(file, largestYamlBytes);
    return bytes ? parseLogRules(*std::move(bytes), toUtf8(file)) : bytes.error();
}

Result<Loaded<Scenario>> parseScenario(std::string bytes, std::string path) {
    return parsePart<Scenario>(ProjectPart::Kind::Scenario, std::move(bytes), std::move(path),
                               [](Project& project) -> Scenario& { return project.scenarios.front(); });
}

Result<Loaded<Level>> parseLevel(std::string bytes, std::string path) {
    return parsePart<Level>(ProjectPart::Kind::Level, std::move(bytes), std::move(path),
                            [](Project& project) -> Level& { return project.levels.front(); });
}

Result<Loaded<Constants>> parseConstants(std::string bytes, std::string path) {
    return parsePart<Constants>(ProjectPart::Kind::Constants, std::move(bytes), std::move(path),
                                [](Project& project) -> Constants& { return project.constants; });
}

Result<Loaded<LogRules>> parseLogRules(std::string bytes, std::string path) {
    return parsePart<LogRules>(ProjectPart::Kind::LogRules, std::move(bytes), std::move(path),
                               [](Project& project) -> LogRules& { return project.logRules; });
}

Result<Loaded<std::vector<Reason>>> parseReasons(std::string bytes, std::string path) {
    return parsePart<std::vector<Reason>>(ProjectPart::Kind::Reasons, std::move(bytes), std::move(path),
                                          [](Project& project) -> std::vector<Reason>& { return project.reasons; });
}

} // namespace waygate
