#include "app/cli/command.h"

#include <map>

namespace waygate {
namespace {

std::multimap<int, Command (*)()>& commandMakers() {
    static std::multimap<int, Command (*)()> makers;
    return makers;
}

} // namespace

Argument outputOption(std::string name, std::string& file, const OutputKind& kind, Message help) {
    return {.name = std::move(name), .target = &file, .help = std::move(help), .output = &kind};
}

CommandEntry::CommandEntry(int place, Command (*make)()) noexcept {
    commandMakers().emplace(place, make);
}

std::vector<Command> allCommands() {
    std::vector<Command> commands;
    for (const auto& [place, make] : commandMakers()) {
        commands.push_back(make());
    }
    return commands;
}

} // namespace waygate
