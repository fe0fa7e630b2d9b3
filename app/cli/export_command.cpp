#include "app/cli/commands.h"
#include "editor/exchange/table_export.h"
#include "runtime/base/paths.h"
#include "runtime/yaml/project_loader.h"

namespace waygate {
namespace {

struct ExportOptions {
    std::string project;
    std::string format = "csv";
    std::string folder;
};

ExitCode exportProject(const ExportOptions& options, const Console& console) {
    const Result<LoadedProject> loaded = loadProject(pathFromUtf8(options.project));
    const Result<std::size_t> count =
        loaded ? exportTables(loaded->project, *enumNamed<TableFormat>(options.format), pathFromUtf8(options.folder))
               : loaded.error();
    if (!count) {
        return console.fail(count.error());
    }
    return console.done(
        Text("export.done", "Wrote {count} tables to {folder}.").with("count", *count).with("folder", options.folder));
}

} // namespace

Command exportCommand() {
    const auto options = std::make_shared<ExportOptions>();
    const auto formats = enumNames(TableFormat{});
    return {"export",
            Text("export.help", "Write the DataTables that the game reads"),
            {{"PROJECT", &options->project, Text("export.help.project", "The project's folder")},
             {"--format FORMAT",
              &options->format,
              Text("export.help.format", "csv, the default, or json"),
              false,
              {formats.begin(), formats.end()}},
             {"--out DIR", &options->folder, Text("export.help.out", "The folder for the tables"), true}},
            [options](const Console& console) { return exportProject(*options, console); }};
}

} // namespace waygate
