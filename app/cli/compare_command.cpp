#include "app/cli/command.h"
#include "app/cli/rule_options.h"
#include "editor/base/clock_text.h"
#include "editor/logs/set/log_set.h"
#include "editor/session/comparison.h"
#include "editor/session/diagnosis.h"
#include "editor/session/session_sources.h"
#include "editor/session/trace_file.h"
#include "runtime/base/paths.h"

namespace waygate {
namespace {

struct CompareOptions {
    std::string first;
    std::string second;
    RuleOptions rules;
};

Result<Recording> recordingIn(const std::filesystem::path& input, const LogRules& rules, Privacy privacy) {
    if (isTraceFile(input)) {
        const Result<SharedSession> session = openTrace(input, privacy);
        return session ? Result<Recording>((*session)->recording()) : session.error();
    }
    const Result<LogSet> logs = openLogs(std::array{input}, rules);
    // A comparison with a part left out would pass for a whole one.
    if (!logs || !logs->unreadable.empty()) {
        return logs ? logs->unreadable.front() : logs.error();
    }
    return diagnose(*logs, privacy)->recording();
}

ExitCode compareRuns(const CompareOptions& options, const Console& console) {
    const Result<Project> project = options.rules.load(console);
    if (!project) {
        return console.fail(project.error());
    }
    const Result<Recording> first =
        recordingIn(pathFromUtf8(options.first), project->logRules, options.rules.privacy());
    const Result<Recording> second =
        first ? recordingIn(pathFromUtf8(options.second), project->logRules, options.rules.privacy()) : first.error();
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

Command compareCommand() {
    const auto options = std::make_shared<CompareOptions>();
    return {"compare",
            Text("compare.help", "Find where two runs first differ"),
            {{"FIRST", &options->first, Text("compare.help.first", "A trace, a log, or a folder or archive of logs")},
             {"SECOND", &options->second, Text("compare.help.second", "Another")},
             options->rules.projectArgument(),
             options->rules.fileArgument(),
             options->rules.redactArgument()},
            [options](const Console& console) { return compareRuns(*options, console); }};
}

const CommandEntry compareEntry(50, compareCommand);

} // namespace
} // namespace waygate
