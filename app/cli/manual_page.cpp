#include "app/cli/manual_page.h"

namespace waygate {
namespace {

constexpr std::string_view pageHead = R"(.TH WAYGATE 1
.SH NAME
waygate, waygate-editor \- author, simulate and diagnose an Unreal game's teleports
.SH SYNOPSIS
.B waygate
.I COMMAND
.RI [ ARGUMENTS ]
.RB [ \-\-json ]
.br
.B waygate-editor
.RI [ PROJECT " | " LOG "... | " TRACE ]
.SH DESCRIPTION
A project is a folder of YAML that describes levels, teleport nodes, reborn areas and constants.
.B waygate-editor
opens it in a window.
.B waygate
needs no display, and prints for a person or, with
.BR \-\-json ,
for a program.
.B waygate
.I COMMAND
.B \-\-help
lists a command's options.
.SH COMMANDS
)";

constexpr std::string_view pageTail = R"(.SH EXIT STATUS
0 if there is no finding of severity error, 1 if there is one, and 2 if the input or the call is wrong.
.SH FILES
.TP
.I /usr/share/waygate/samples
A sample project, sample logs and a minimal game.
.TP
.I /usr/share/doc/waygate/README.md
The manual's first page.
)";

std::string troffText(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        escaped += letter == '-' ? "\\-" : std::string(1, letter);
    }
    return escaped;
}

} // namespace

std::string manualPage(const std::vector<Command>& commands) {
    std::string page(pageHead);
    for (const Command& command : commands) {
        page += ".SS " + command.name + "\n" + troffText(command.help.words()) + ".\n";
        for (const Argument& argument : command.arguments) {
            page += ".TP\n\\fB" + troffText(argument.name) + "\\fR\n\\&" + troffText(argument.help.words()) + ".\n";
        }
    }
    return page.append(pageTail);
}

} // namespace waygate
