#include "app/cli/command_line.h"

#include "app/cli/commands.h"
#include "editor/text/translation.h"
#include "runtime/base/numbers.h"

#include <CLI/CLI.hpp>

namespace waygate {
namespace {

std::string helpWords(const Message& message) {
    return message.words(qtTranslator());
}

CLI::Option* addValueOption(CLI::App& parser, const std::string& name, const Argument& argument) {
    const std::string help = helpWords(argument.help);
    if (auto* const* list = std::get_if<std::vector<std::string>*>(&argument.target)) {
        // An option that may repeat takes one value each time, or it would swallow the positionals after it.
        return parser.add_option(name, **list, help)->allow_extra_args(!name.starts_with("--"));
    }
    return parser.add_option_function<std::string>(
        name,
        [target = argument.target, name](const std::string& value) {
            if (auto* const* words = std::get_if<std::string*>(&target)) {
                **words = value;
            } else if (const auto whole = parseInteger(value)) {
                *std::get<std::int64_t*>(target) = *whole;
            } else {
                throw CLI::ValidationError(
                    name, helpWords(Text("cli.not_whole", "\"{value}\" is not a whole number").with("value", value)));
            }
        },
        help);
}

void addArgument(CLI::App& parser, const Argument& argument) {
    if (auto* const* flag = std::get_if<bool*>(&argument.target)) {
        parser.add_flag(argument.name, **flag, helpWords(argument.help));
        return;
    }
    const std::size_t space = argument.name.find(' ');
    const bool optionalPositional = argument.name.starts_with('[');
    const std::string name =
        optionalPositional ? argument.name.substr(1, argument.name.size() - 2) : argument.name.substr(0, space);
    CLI::Option* option = addValueOption(parser, name, argument);
    option->type_name(space == std::string::npos ? "" : argument.name.substr(space + 1));
    option->required(argument.required || !(optionalPositional || name.starts_with("--")));
    if (!argument.choices.empty()) {
        option->check(CLI::IsMember(argument.choices));
    }
}

Error unknownCommand(const std::string& word, const std::vector<Command>& commands) {
    std::string names;
    for (const Command& command : commands) {
        names.append(names.empty() ? "" : ", ").append(command.name);
    }
    return {Text("cli.unknown_command", "there is no command \"{name}\"; the commands are {commands}")
                .with("name", word)
                .with("commands", names)};
}

} // namespace

ExitCode runCommandLine(std::vector<std::string> arguments) {
    CLI::App program(helpWords(Text("cli.about", "Simulates, checks and diagnoses an Unreal game's teleports.")),
                     "waygate");
    program.set_version_flag("--version", "waygate " WAYGATE_VERSION,
                             helpWords(Text("cli.version", "Print the version")));
    program.set_help_flag("-h,--help", helpWords(Text("cli.help", "Print this help")));
    program.footer(
        helpWords(Text("cli.exit_codes", "Exit status: 0 no error found, 1 an error found, 2 a wrong input or call.")));
    program.require_subcommand(0, 1);
    // The usage line already shows what is required, and CLI11's own words need translating too.
    for (const auto& [key, words] :
         std::initializer_list<std::pair<const char*, Message>>{{"REQUIRED", {}},
                                                                {"Usage", Text("cli.usage", "Usage")},
                                                                {"Positionals", Text("cli.arguments", "Arguments")},
                                                                {"SUBCOMMAND", Text("cli.command", "COMMAND")}}) {
        program.get_formatter()->label(key, words.empty() ? "" : helpWords(words));
    }

    bool json = false;
    const std::string jsonHelp = helpWords(Text("cli.json", "Print the report as JSON"));
    program.add_flag("--json", json, jsonHelp);
    const std::vector<Command> commands = allCommands();
    for (const Command& command : commands) {
        CLI::App* parser = program.add_subcommand(command.name, helpWords(command.help));
        parser->group(helpWords(Text("cli.commands", "Commands")));
        for (const Argument& argument : command.arguments) {
            addArgument(*parser, argument);
        }
        parser->add_flag("--json", json, jsonHelp);
    }

    const Console plain(false);
    if (!arguments.empty() && !arguments.front().starts_with('-') &&
        std::ranges::count(commands, arguments.front(), &Command::name) == 0) {
        return plain.fail(unknownCommand(arguments.front(), commands));
    }
    try {
        std::ranges::reverse(arguments);
        program.parse(arguments);
    } catch (const CLI::Success& asked) {
        program.exit(asked);
        return ExitCode::Passed;
    } catch (const CLI::Error& wrong) {
        const auto chosen = program.get_subcommands();
        return plain.fail({Text("cli.wrong_call", "{problem}; see \"{command} --help\"")
                               .with("problem", wrong.what())
                               .with("command", chosen.empty() ? "waygate" : "waygate " + chosen.front()->get_name())});
    }
    for (const Command& command : commands) {
        if (program.got_subcommand(command.name)) {
            return command.run(Console(json));
        }
    }
    std::fputs(program.help().c_str(), stderr);
    return ExitCode::BadInput;
}

} // namespace waygate
