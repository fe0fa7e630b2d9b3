#include "app/cli/command.h"
#include "editor/document/open_world/open_world.h"
#include "runtime/base/paths.h"

namespace waygate {
namespace {

Command newCommand() {
    struct Options {
        std::string folder;
        std::string name;
        bool openWorld = false;
    };
    const auto options = std::make_shared<Options>();
    return {"new",
            Text("new.help", "Make a small working project"),
            {{"DIR", &options->folder, Text("new.help.folder", "The folder for it, which may exist")},
             {"--name NAME", &options->name, Text("new.help.name", "Its name, if not the folder's")},
             {"--open-world", &options->openWorld,
              Text("new.help.open_world", "Generate a world 8 km wide instead, of about 140 MB")}},
            [options](const Console& console) {
                const Result<std::vector<std::string>> files =
                    createProject(pathFromUtf8(options->folder), options->name,
                                  options->openWorld ? generateOpenWorld() : starterProject());
                if (!files) {
                    return console.fail(files.error());
                }
                return console.done(
                    Text("new.done", "Made a project of {count} files. Try: waygate run \"{folder}\" tour")
                        .with("count", files->size())
                        .with("folder", options->folder));
            }};
}

const CommandEntry newEntry(10, newCommand);

} // namespace
} // namespace waygate
