#include "app/cli/command.h"
#include "editor/document/new_project.h"
#include "runtime/base/paths.h"

namespace waygate {
namespace {

Command newCommand() {
    struct Options {
        std::string folder;
        std::string name;
    };
    const auto options = std::make_shared<Options>();
    return {
        "new",
        Text("new.help", "Make a small working project"),
        {{"DIR", &options->folder, Text("new.help.folder", "The folder for it, which may exist")},
         {"--name NAME", &options->name, Text("new.help.name", "Its name, if not the folder's")}},
        [options](const Console& console) {
            const Result<std::vector<std::string>> files = createProject(pathFromUtf8(options->folder), options->name);
            if (!files) {
                return console.fail(files.error());
            }
            return console.done(Text("new.done", "Made a project of {count} files. Try: waygate run \"{folder}\" tour")
                                    .with("count", files->size())
                                    .with("folder", options->folder));
        }};
}

const CommandEntry newEntry(10, newCommand);

} // namespace
} // namespace waygate
