#pragma once

#include "app/cli/command.h"

namespace waygate {

/// --project and --rules, for the commands that read logs.
struct RuleOptions {
    std::string project;
    std::string file;

    Argument projectArgument();
    Argument fileArgument();

    /// The project, or one with no level if none was given, with the rules that apply.
    [[nodiscard]] Result<Project> load() const;
};

} // namespace waygate
