#include "app/cli/commands.h"
#include "app/cli/rule_options.h"
#include "editor/logs/set/log_set.h"
#include "editor/report/text_report.h"
#include "editor/session/comparison.h"
#include "editor/session/trace_file.h"
#include "runtime/base/paths.h"

namespace waygate {
namespace {

struct CompareOptions {
    std::string first;
    std::string second;
    RuleOptions rules;
};

Result<Recording> recordingIn(const std::filesystem::path& input, const LogRules& rules) {
    if (isTraceFile(input)) {
        Result<Trace> trace = loadTrace(input);
        return trace ? Result<Recording>(std::move(trace->recording)) : trace.error();
    }
    const Result<LogSet> logs = openLogs(std::array{input}, rules);
    return logs ? Result<Recording>(recordingOf(*logs)) : logs.error();
}

ExitCode compareRuns(const CompareOptions& options, const Console& console) {
    const Result<Project> project = options.rules.load();
    if (!project) {
        return console.fail(project.error());
    }
    const Result<Recording> first = recordingIn(pathFromUtf8(options.first), project->logRules);
    const Result<Recording> second =
        first ? recordingIn(pathFromUtf8(options.second), project->logRules) : first.error();
    if (!second) {
        return console.fail(second.error());
    }
    const std::optional<Difference> difference =
        firstDifference(*first, *second, comparisonOptionsFor(*first, *second));
    const auto isEnd = [](const Event& event) { return event.kind == EventKind::RecordEnded; };
    if (!difference && std::ranges::all_of(first->events, isEnd) && std::ranges::all_of(second->events, isEnd)) {
        return console.fail({Text("compare.nothing", "Neither has an event, so there is nothing to compare. "
                                                     "\"waygate diagnose\" says why.")});
    }
    if (!difference) {
        return console.done(Text("compare.same", "The two do not differ in any event that both can show."));
    }
    Report report;
    report.summary = Text("compare.differ", "They part at {first} in the first, and at {second} in the second.")
                         .with("first", clockText(difference->leftMs))
                         .with("second", clockText(difference->rightMs));
    report.findings.push_back({.code = "runs_differ", .message = difference->description, .atMs = difference->leftMs});
    return console.report(report);
}

} // namespace

Command compareCommand() {
    const auto options = std::make_shared<CompareOptions>();
    return {"compare",
            Text("compare.help", "Find where two runs first differ"),
            {{"FIRST", &options->first, Text("compare.help.first", "A trace, a log, or a folder or archive of logs")},
             {"SECOND", &options->second, Text("compare.help.second", "Another")},
             options->rules.projectArgument(),
             options->rules.fileArgument()},
            [options](const Console& console) { return compareRuns(*options, console); }};
}

} // namespace waygate
