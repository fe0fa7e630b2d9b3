#pragma once

#include "app/cli/command.h"

namespace waygate {

/// In the order in which --help lists them.
std::vector<Command> allCommands();

// Each is defined in the file of its name.
Command checkCommand();
Command compareCommand();
Command diagnoseCommand();
Command exploreCommand();
Command listenCommand();
Command newCommand();
Command runCommand();
Command setCommand();
Command exportCommand();
Command importCommand();

} // namespace waygate
