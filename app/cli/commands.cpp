#include "app/cli/commands.h"

namespace waygate {

std::vector<Command> allCommands() {
    std::vector<Command> commands;
    commands.push_back(runCommand());
    return commands;
}

} // namespace waygate
