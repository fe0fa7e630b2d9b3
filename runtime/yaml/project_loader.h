#pragma once

#include "runtime/base/result.h"
#include "runtime/config/project.h"

#include <filesystem>
#include <functional>
#include <map>

namespace waygate {

// The names of a project's files, relative to its folder.
inline constexpr const char* projectFileName = "waygate.yaml";
inline constexpr const char* constantsFileName = "constants.yaml";
inline constexpr const char* reasonsFileName = "reasons.yaml";
inline constexpr const char* logRulesFileName = "log_rules.yaml";
inline constexpr const char* acceptedFileName = "accepted.yaml";
/// While this file exists, a save has replaced only some of the files, and the project does not load.
inline constexpr const char* saveJournalName = ".waygate-save";

std::string levelFileName(std::string_view id);
std::string scenarioFileName(std::string_view id);

/// A file as it was read, and where everything in it stands.
struct SourceFile {
    std::string path; ///< as errors name it
    std::string bytes;
    std::map<std::string, int, std::less<>> lines;

    /// The line of "born", "nodes.to_crypt", "nodes.to_crypt.target.position", "steps.3" (objects with no id count
    /// from 0) or "load_done.window_ms". For what the file leaves out, that of the nearest thing above; at worst 1.
    [[nodiscard]] int lineOf(std::string_view address) const;
    [[nodiscard]] Error errorAt(std::string_view address, Message cause) const;
};

template <class Value>
struct Loaded {
    Value value;
    SourceFile source;
};

struct BrokenFile {
    std::string name; ///< relative to the project's folder
    Error error;
};

struct LoadedProject {
    Project project;
    std::filesystem::path folder;
    std::map<std::string, SourceFile, std::less<>> files; ///< by their relative names, such as "levels/harbour.yaml"
    std::vector<BrokenFile> brokenFiles;                  ///< only after a lenient load; they are not in `files`

    /// For a file that the project lacks, an empty source.
    [[nodiscard]] const SourceFile& source(std::string_view name) const;
};

/// Fails at the first file that is wrong. `folder` may also be the path of its waygate.yaml.
Result<LoadedProject> loadProject(const std::filesystem::path& folder);

/// Where a project's files come from when they are not in a folder, such as a game's pak.
struct ProjectReader {
    /// The names of all its files, relative to the project, such as "levels/harbour.yaml".
    std::function<std::vector<std::string>()> list;
    /// The bytes of one of them.
    std::function<Result<std::string>(const std::string& name)> read;
};

/// As loadProject() from a folder, but it touches no file itself.
Result<LoadedProject> loadProjectFrom(const ProjectReader& reader);

/// Lists the files that are wrong and loads the rest. Fails only if there is no project, or one of a newer format.
Result<LoadedProject> loadProjectLeniently(const std::filesystem::path& folder);

/// Reads one file's bytes into its part of `project`, which stays as it was if they are wrong.
/// `name` is relative to the project's folder, and `path` is what errors call the file.
Result<SourceFile> readProjectFile(Project& project, std::string_view name, std::string bytes, std::string path);

/// The relative names of the project's files that exist, waygate.yaml first.
std::vector<std::string> listProjectFiles(const std::filesystem::path& folder);

/// The id is the file's name without its extension.
Result<Loaded<Scenario>> loadScenario(const std::filesystem::path& file);
Result<Loaded<LogRules>> loadLogRules(const std::filesystem::path& file);

// From text. `path` is what errors call it, and its stem becomes the id of a scenario or level.
Result<Loaded<Scenario>> parseScenario(std::string bytes, std::string path);
Result<Loaded<Level>> parseLevel(std::string bytes, std::string path);
Result<Loaded<Constants>> parseConstants(std::string bytes, std::string path);
Result<Loaded<LogRules>> parseLogRules(std::string bytes, std::string path);
Result<Loaded<std::vector<Reason>>> parseReasons(std::string bytes, std::string path); ///< with the defaults applied

} // namespace waygate
