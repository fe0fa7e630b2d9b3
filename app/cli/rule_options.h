#pragma once

#include "app/cli/command.h"
#include "editor/logs/privacy/redactor.h"

namespace waygate {

/// --project, --rules and --no-redact, for the commands that read logs.
struct RuleOptions {
    std::string project;
    std::string file;
    bool noRedact = false;

    Argument projectArgument();
    Argument fileArgument();
    Argument redactArgument();

    [[nodiscard]] Privacy privacy() const { return noRedact ? Privacy::Raw : Privacy::Redacted; }

    /// The project, or one with no level if none was given, with the rules that apply.
    [[nodiscard]] Result<Project> load(const Console& console) const;
};

} // namespace waygate
