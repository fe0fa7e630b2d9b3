#include "app/cli/junit_option.h"

#include "app/cli/output_guard.h"
#include "editor/base/output_file.h"
#include "editor/base/translation.h"
#include "editor/report/junit_report.h"
#include "runtime/base/paths.h"

namespace waygate {

Argument junitOption(std::string& file) {
    return outputOption("--junit FILE", file, Text("cli.help.junit", "Write JUnit XML for a build farm"));
}

ExitCode reportWithJunit(const Console& console, const Report& report, std::string_view suite,
                         const std::string& file) {
    // First, since a reader that closes the pipe ends the program.
    const Status written =
        file.empty() ? Done{} : writeOutputFile(pathFromUtf8(file), junitReport(report, suite, qtTranslator()));
    const ExitCode code = console.report(report);
    return written ? code : console.fail(written.error());
}

} // namespace waygate
