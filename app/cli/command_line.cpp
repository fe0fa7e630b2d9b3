#include "app/cli/command_line.h"

#include "app/cli/command.h"
#include "app/cli/manual_page.h"
#include "editor/base/language.h"
#include "editor/base/standard_streams.h"
#include "editor/base/translation.h"
#include "runtime/base/numbers.h"
#include "runtime/base/paths.h"

#include <CLI/CLI.hpp>
#include <sstream>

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

CLI::Validator oneOf(const std::vector<std::string>& choices) {
    const auto faultOf = [choices](const std::string& value) {
        return std::ranges::count(choices, value) > 0
                   ? std::string()
                   : helpWords(Text("cli.not_a_choice", "\"{value}\" is not one of {choices}")
                                   .with("value", value)
                                   .with("choices", CLI::detail::join(choices, ", ")));
    };
    return {faultOf, "{" + CLI::detail::join(choices) + "}"};
}

/// An unset variable in a script would otherwise mean the current folder, or no file at all.
CLI::Validator notEmpty() {
    const auto faultOf = [](const std::string& value) {
        return value.empty() ? helpWords(Text("cli.empty_path", "the path is empty")) : std::string();
    };
    return {faultOf, ""};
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
    if (std::ranges::any_of(std::array{"FILE", "OLD", "DIR", "PROJECT"},
                            [&](const char* word) { return argument.name.find(word) != std::string::npos; })) {
        option->check(notEmpty());
    }
    if (!argument.choices.empty()) {
        option->check(oneOf(argument.choices));
    }
}

/// Fails before any work if an output would replace what it must not.
Status reserveOutputs(const Command& command, OutputGuard& guard) {
    std::error_code ignored;
    for (const Argument& argument : command.arguments) {
        if (auto* const* many = std::get_if<std::vector<std::string>*>(&argument.target)) {
            std::ranges::for_each(**many, [&](const std::string& input) { guard.protect(pathFromUtf8(input)); });
        } else if (auto* const* one = std::get_if<std::string*>(&argument.target);
                   one && !argument.output && std::filesystem::is_regular_file(pathFromUtf8(**one), ignored)) {
            guard.protect(pathFromUtf8(**one));
        }
    }
    Status status = Done{};
    for (const Argument& argument : command.arguments) {
        status = status && argument.output
                     ? guard.reserve(pathFromUtf8(*std::get<std::string*>(argument.target)), *argument.output)
                     : status;
    }
    return status;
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

/// The parser's help and errors need the language before it has parsed. A wrong code is left for it to refuse.
Language takeLanguage(std::vector<std::string>& arguments) {
    constexpr std::string_view joinedPrefix = "--language=";
    for (auto word = arguments.begin(); word != arguments.end() && *word != "--"; ++word) {
        const bool apart = *word == "--language" && word + 1 != arguments.end();
        if (!apart && !word->starts_with(joinedPrefix)) {
            continue;
        }
        if (const auto language = languageWithCode(apart ? word[1] : word->substr(joinedPrefix.size()))) {
            arguments.erase(word, word + (apart ? 2 : 1));
            return *language;
        }
    }
    return systemLanguage();
}

/// CLI11 words its errors in English; the usual ones are worded again here.
std::string problemOf(const CLI::Error& wrong, const CLI::App& parser) {
    const std::string_view words = wrong.what();
    if (dynamic_cast<const CLI::RequiredError*>(&wrong) != nullptr) {
        return helpWords(Text("cli.required", "{name} is required").with("name", words.substr(0, words.find(' '))));
    }
    if (dynamic_cast<const CLI::ExtrasError*>(&wrong) != nullptr) {
        return helpWords(Text("cli.unexpected", "not expected: {arguments}")
                             .with("arguments", CLI::detail::join(parser.remaining(true), " ")));
    }
    if (dynamic_cast<const CLI::ArgumentMismatch*>(&wrong) != nullptr) {
        return helpWords(
            Text("cli.one_value", "{name} takes one value").with("name", words.substr(0, words.find_first_of(": "))));
    }
    return wrong.what();
}

} // namespace

ExitCode runCommandLine(std::vector<std::string> arguments) {
    useLanguage(takeLanguage(arguments));
    CLI::App program(helpWords(Text("cli.about", "Simulates, checks and diagnoses an Unreal game's teleports.")),
                     "waygate");
    // On Windows, CLI11 would take a path that begins with a slash for an option.
    program.allow_windows_style_options(false);
    program.option_defaults()->group(helpWords(Text("cli.options", "Options")));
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
                                                                {"OPTIONS", Text("cli.options_place", "OPTIONS")},
                                                                {"SUBCOMMAND", Text("cli.command", "COMMAND")}}) {
        program.get_formatter()->label(key, words.empty() ? "" : helpWords(words));
    }

    bool json = false;
    bool force = false;
    const std::string jsonHelp = helpWords(Text("cli.json", "Print the report as JSON"));
    program.add_flag("--json", json, jsonHelp);
    std::string languageCode;
    const Argument language{"--language CODE",
                            &languageCode,
                            Text("cli.language", "Speak this language, not the system's"),
                            false,
                            {"en", "zh"}};
    addArgument(program, language);
    const std::vector<Command> commands = allCommands();
    for (const Command& command : commands) {
        CLI::App* parser = program.add_subcommand(command.name, helpWords(command.help));
        parser->group(helpWords(Text("cli.commands", "Commands")));
        parser->get_help_ptr()->group(program.option_defaults()->get_group());
        for (const Argument& argument : command.arguments) {
            addArgument(*parser, argument);
        }
        if (command.writesFiles ||
            std::ranges::any_of(command.arguments, [](const Argument& each) { return each.output != nullptr; })) {
            parser->add_flag(
                "--force", force,
                helpWords(Text("cli.force",
                               "Write even over a file that Waygate did not write, or with errors in the project")));
        }
        parser->add_flag("--json", json, jsonHelp);
        addArgument(*parser, language);
    }

    OutputGuard guard;
    const Console plain(false, guard);
    if (arguments == std::vector<std::string>{"--manual-page"}) {
        plain.print(manualPage(commands));
        return ExitCode::Passed;
    }
    if (!arguments.empty() && !arguments.front().starts_with('-') &&
        std::ranges::count(commands, arguments.front(), &Command::name) == 0) {
        return plain.fail(unknownCommand(arguments.front(), commands));
    }
    try {
        std::ranges::reverse(arguments);
        program.parse(arguments);
    } catch (const CLI::Success& asked) {
        std::ostringstream answer;
        program.exit(asked, answer);
        plain.print(answer.str());
        return ExitCode::Passed;
    } catch (const CLI::Error& wrong) {
        const auto chosen = program.get_subcommands();
        return plain.fail({Text("cli.wrong_call", "{problem}; see \"{command} --help\"")
                               .with("problem", problemOf(wrong, program))
                               .with("command", chosen.empty() ? "waygate" : "waygate " + chosen.front()->get_name())});
    }
    for (const Command& command : commands) {
        if (program.got_subcommand(command.name)) {
            guard = OutputGuard(force);
            const Console console(json, guard);
            const Status safe = reserveOutputs(command, guard);
            return safe ? command.run(console) : console.fail(safe.error());
        }
    }
    writeTo(stderr, program.help());
    return ExitCode::BadInput;
}

} // namespace waygate
