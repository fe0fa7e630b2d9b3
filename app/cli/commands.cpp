#include "app/cli/commands.h"

namespace waygate {

std::vector<Command> allCommands() {
    std::vector<Command> commands;
    commands.push_back(newCommand());
    commands.push_back(checkCommand());
    commands.push_back(runCommand());
    commands.push_back(diagnoseCommand());
    commands.push_back(compareCommand());
    commands.push_back(exploreCommand());
    commands.push_back(setCommand());
    commands.push_back(exportCommand());
    commands.push_back(importCommand());
    commands.push_back(listenCommand());
    return commands;
}

} // namespace waygate
