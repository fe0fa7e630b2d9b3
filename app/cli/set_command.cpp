#include "app/cli/command.h"
#include "editor/document/addresses.h"
#include "runtime/base/paths.h"

namespace waygate {
namespace {

struct SetOptions {
    std::string project;
    std::string address;
    std::string value;
};

Message shownValue(const std::string& value) {
    return value.empty() ? Message(Text("set.nothing", "(not set)"))
                         : Text("set.value", "{value}").with("value", value);
}

ExitCode setOneValue(const SetOptions& options, const Console& console) {
    const Result<std::unique_ptr<Document>> opened =
        Document::openExclusively(pathFromUtf8(options.project), BrokenFiles::List);
    if (!opened) {
        return console.fail(opened.error());
    }
    Document& document = **opened;
    const Result<ValueChange> change = setAtAddress(document, options.address, options.value);
    if (!change) {
        return console.fail(change.error());
    }
    const Text outcome = document.isModified() ? Text("set.done", "{address}: {before} → {after}, in {file}")
                                               : Text("set.same", "{address} is {after} already.");
    if (const Status saved = document.save(); !saved) {
        return console.fail(saved.error());
    }
    return console.done(outcome.with("address", options.address)
                            .with("before", shownValue(change->before))
                            .with("after", shownValue(change->after))
                            .with("file", change->file));
}

Command setCommand() {
    const auto options = std::make_shared<SetOptions>();
    return {"set",
            Text("set.help", "Change one value, and leave the rest of its file as it is"),
            {{"PROJECT", &options->project, Text("set.help.project", "The project's folder")},
             {"ADDRESS", &options->address,
              Text("set.help.address",
                   "Such as constants.ground_probe.interval_ms or levels.harbour.nodes.to_crypt.show_info.enter")},
             {"VALUE", &options->value,
              Text("set.help.value", "Such as 60, fade or \"[0, 0, 88]\"; \"\" gives the default")}},
            [options](const Console& console) { return setOneValue(*options, console); }};
}

const CommandEntry setEntry(70, setCommand);

} // namespace
} // namespace waygate
