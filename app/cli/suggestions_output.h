#pragma once

#include "app/cli/console.h"
#include "editor/base/output_file.h"
#include "editor/logs/privacy/redactor.h"
#include "editor/logs/templates/line_census.h"

namespace waygate {

// What `diagnose` says about the lines that no rule matches.

/// Prints the report with the ranked lines, and with rules for the guesses.
ExitCode reportWithSuggestions(const LogSet& logs, const LineCensus& census, const Report& report, Privacy privacy,
                               const Console& console);

/// A CSV table of each unmatched line's file, number and template. Two lines have the same template only if they are
/// of one group.
std::string templatesCsv(const LogSet& logs, const LineCensus& census, Privacy privacy);
extern const OutputKind templatesCsvOutput;

} // namespace waygate
