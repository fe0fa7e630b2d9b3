#include "app/cli/commands.h"

namespace waygate {

std::vector<Command> allCommands() {
    std::vector<Command> commands;
    commands.push_back(checkCommand());
    commands.push_back(runCommand());
    commands.push_back(diagnoseCommand());
    commands.push_back(exploreCommand());
    return commands;
}

} // namespace waygate
