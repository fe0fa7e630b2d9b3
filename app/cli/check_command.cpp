#include "app/cli/command.h"
#include "app/cli/junit_option.h"
#include "editor/checks/project_checker.h"
#include "runtime/base/paths.h"
#include "runtime/yaml/project_loader.h"

namespace waygate {
namespace {

struct CheckOptions {
    std::string project;
    std::string junit;
};

ExitCode checkProject(const CheckOptions& options, const Console& console) {
    const Result<LoadedProject> loaded = console.readProject(options.project);
    if (!loaded) {
        return console.fail(loaded.error());
    }
    Report report = checkReport(*loaded, ProjectWorlds::loadLeniently(loaded->project, loaded->folder));
    report.summary = Text("check.summary", "Checked \"{project}\". Errors: {errors}. Warnings: {warnings}.")
                         .with("project", loaded->project.name)
                         .with("errors", report.count(Severity::Error))
                         .with("warnings", report.count(Severity::Warning));
    return reportWithJunit(console, report, "waygate check", options.junit);
}

Command checkCommand() {
    const auto options = std::make_shared<CheckOptions>();
    return {"check",
            Text("check.help", "Validate the files, and every placement against the geometry"),
            {{"PROJECT", &options->project, Text("check.help.project", "The project's folder")},
             junitOption(options->junit)},
            [options](const Console& console) { return checkProject(*options, console); }};
}

const CommandEntry checkEntry(20, checkCommand);

} // namespace
} // namespace waygate
