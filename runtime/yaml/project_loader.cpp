#include "runtime/yaml/project_loader.h"

#include "runtime/base/paths.h"
#include "runtime/config/suggestions.h"
#include "runtime/yaml/extra_checks.h"
#include "runtime/yaml/project_parts.h"
#include "runtime/yaml/text_file.h"

namespace waygate {
namespace {

namespace fs = std::filesystem;

bool isPresent(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

/// The names of the YAML files in one of the project's folders, however their extension is spelt.
std::vector<std::string> yamlNamesIn(const fs::path& folder, const std::string& prefix) {
    std::vector<std::string> names;
    std::error_code code;
    for (fs::directory_iterator entry(folder / prefix, code), end; !code && entry != end; entry.increment(code)) {
        const std::string name = toUtf8(entry->path().filename());
        const std::string extension = asciiLowercase(toUtf8(entry->path().extension()));
        // Editors and macOS leave hidden files with the same extension.
        if ((extension == ".yaml" || extension == ".yml") && !name.starts_with('.')) {
            names.push_back(prefix + name);
        }
    }
    std::ranges::sort(names);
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

Status loadFile(LoadedProject& loaded, const std::string& name) {
    const fs::path path = loaded.folder / pathFromUtf8(name);
    if (!name.ends_with(".yaml")) {
        return Error{Text("project.wrong_extension", "Rename this file so that it ends in .yaml."), toUtf8(path)};
    }
    Result<std::string> bytes = readFileBytes(path, largestYamlBytes);
    Result<SourceFile> source =
        bytes ? readProjectFile(loaded.project, name, *std::move(bytes), toUtf8(path)) : bytes.error();
    if (!source) {
        return source.error();
    }
    loaded.files.emplace(name, *std::move(source));
    return Done{};
}

Result<LoadedProject> loadFolder(const fs::path& given, bool lenient) {
    LoadedProject loaded;
    loaded.folder = given.filename() == projectFileName ? given.parent_path() : given;
    loaded.folder = loaded.folder.empty() ? "." : loaded.folder;
    if (!isPresent(loaded.folder)) {
        return Error{Text("project.no_folder", "There is no such folder."), toUtf8(loaded.folder)};
    }
    if (!isPresent(loaded.folder / projectFileName)) {
        return Error{Text("project.not_a_project",
                          "This is not a Waygate project: it has no waygate.yaml. \"waygate new\" makes one."),
                     toUtf8(loaded.folder)};
    }
    if (isPresent(loaded.folder / saveJournalName)) {
        return Error{Text("project.half_saved",
                          "A save is under way or was interrupted. Any waygate command on this project finishes it."),
                     toUtf8(loaded.folder)};
    }
    for (const std::string& name : listProjectFiles(loaded.folder)) {
        if (const Status read = loadFile(loaded, name); !read) {
            if (!lenient || isNewerFormat(read.error())) {
                return read.error();
            }
            loaded.brokenFiles.push_back({name, read.error()});
        }
    }
    if (!lenient && loaded.project.levels.empty()) {
        return Error{Text("project.no_level", "A project needs at least one level, as levels/<id>.yaml."),
                     toUtf8(loaded.folder)};
    }
    const Status extras = lenient ? Done{} : checkExtraValues(loaded);
    return extras ? Result<LoadedProject>(std::move(loaded)) : extras.error();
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

Result<LoadedProject> loadProjectLeniently(const fs::path& folder) {
    return loadFolder(folder, true);
}

Result<SourceFile> readProjectFile(Project& project, std::string_view name, std::string bytes, std::string path) {
    return readSource(project, ProjectPart::ofFile(name), std::move(bytes), std::move(path));
}

std::vector<std::string> listProjectFiles(const fs::path& folder) {
    std::vector<std::string> names;
    for (const char* name : {projectFileName, constantsFileName, reasonsFileName, logRulesFileName, acceptedFileName}) {
        const fs::path misspelt = fs::path(name).replace_extension(".yml");
        if (isPresent(folder / name)) {
            names.emplace_back(name);
        } else if (isPresent(folder / misspelt)) {
            names.push_back(toUtf8(misspelt));
        }
    }
    for (const char* prefix : {"levels/", "scenarios/"}) {
        std::ranges::move(yamlNamesIn(folder, prefix), std::back_inserter(names));
    }
    return names;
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
