#include "app/cli/junit_option.h"

#include "app/cli/command.h"
#include "editor/base/output_file.h"
#include "editor/base/translation.h"
#include "editor/report/junit_report.h"
#include "runtime/base/paths.h"

namespace waygate {

Argument junitOption(std::string& file) {
    return outputOption("--junit FILE", file, junitOutput, Text("cli.help.junit", "Write JUnit XML for a build farm"));
}

ExitCode reportWithJunit(const Console& console, const Report& report, std::string_view suite,
                         const std::string& file) {
    // First, since a reader that closes the pipe ends the program.
    const Status written = file.empty() ? Done{}
                                        : console.outputs().write(pathFromUtf8(file), junitOutput,
                                                                  junitReport(report, suite, qtTranslator()));
    const ExitCode code = console.report(report);
    return written ? code : console.fail(written.error());
}

} // namespace waygate
