#pragma once

#include "app/cli/console.h"

#include <variant>

namespace waygate {

/// Where an argument's value goes. A bool is a flag; a list takes any number of values.
using ArgumentTarget = std::variant<bool*, std::string*, std::vector<std::string>*, std::int64_t*>;

struct Argument {
    /// "PROJECT" is positional and required, "[PROJECT]" is optional, and "--log FILE" or "--once" is an option.
    std::string name;
    ArgumentTarget target;
    Message help;
    bool required = false;              ///< of an option
    std::vector<std::string> choices;   ///< empty: any
    const OutputKind* output = nullptr; ///< of an option that names a file to write
};

Argument outputOption(std::string name, std::string& file, const OutputKind& kind, Message help);

/// A subcommand. Every one also takes --json, --language and --help.
struct Command {
    std::string name;
    Message help;
    std::vector<Argument> arguments;
    /// It keeps the arguments' targets alive, and runs once they are filled.
    std::function<ExitCode(const Console&)> run;
    bool writesFiles = false; ///< beside its outputOption()s. With either, it takes --force
};

/// One of these in a command's file adds it to the program, its help and its manual page.
struct CommandEntry {
    /// The help lists the commands in the order of `place`.
    CommandEntry(int place, Command (*make)()) noexcept;
};

std::vector<Command> allCommands();

} // namespace waygate
