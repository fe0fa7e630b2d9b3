#include "app/cli/junit_option.h"

#include "editor/output/output_file.h"
#include "editor/report/junit_report.h"
#include "editor/text/translation.h"
#include "runtime/base/paths.h"

namespace waygate {

Argument junitOption(std::string& file) {
    return {"--junit FILE", &file, Text("cli.help.junit", "Write JUnit XML for a build farm")};
}

ExitCode reportWithJunit(const Console& console, const Report& report, std::string_view suite,
                         const std::string& file) {
    const ExitCode code = console.report(report);
    const Status written =
        file.empty() ? Done{} : writeOutputFile(pathFromUtf8(file), junitReport(report, suite, qtTranslator()));
    return written ? code : console.fail(written.error());
}

} // namespace waygate
