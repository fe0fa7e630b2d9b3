#include "app/cli/command.h"
#include "app/cli/rule_options.h"
#include "editor/base/standard_streams.h"
#include "editor/base/translation.h"
#include "editor/report/html_report.h"
#include "editor/triage/model/build_comparison.h"
#include "editor/triage/reading/play_test_reader.h"
#include "editor/triage/report/triage_page.h"
#include "editor/triage/report/triage_report.h"
#include "runtime/base/paths.h"

#include <QDeadlineTimer>

namespace waygate {
namespace {

struct TriageOptions {
    std::vector<std::string> inputs;
    RuleOptions rules;
    std::string save;
    std::string against;
    std::string build;
    std::string againstBuild;
    std::string html;
    std::int64_t threads = 0;
};

/// A line every two seconds for a person, and every half minute for a build farm's log.
JobControl triageControl(const TriageOptions& options, const Console& console, Text progress) {
    constexpr std::int64_t mostThreads = 256;
    const qint64 intervalMs = isTerminal(stderr) ? 2000 : 30000;
    return {.threads = static_cast<unsigned>(std::clamp<std::int64_t>(options.threads, 0, mostThreads)),
            .onProgress = [&console, progress, intervalMs, due = QDeadlineTimer(2000)](double share) mutable {
                if (due.hasExpired()) {
                    due.setRemainingTime(intervalMs);
                    console.note(progress.with("percent", static_cast<int>(share * 100)));
                }
            }};
}

/// Saving adds and replaces nothing, so the file may be an input too. No page may then take its place.
Status checkSavedFile(const TriageOptions& options, const Console& console) {
    if (options.save.empty()) {
        return Done{};
    }
    console.outputs().protect(pathFromUtf8(options.save));
    const Status place = OutputGuard().checkPlace(pathFromUtf8(options.save));
    return place && !options.html.empty() ? console.outputs().checkPlace(pathFromUtf8(options.html)) : place;
}

Result<PlayTest> readPresentLogs(const TriageOptions& options, const LogRules& rules, const Console& console) {
    std::vector<std::filesystem::path> inputs;
    for (const std::string& input : options.inputs) {
        // Before a file is made for it to be saved in.
        if (std::error_code ignored; !std::filesystem::exists(inputs.emplace_back(pathFromUtf8(input)), ignored)) {
            return Error{Text("logs.missing", "There is no such file or folder."), input};
        }
    }
    const JobControl control = triageControl(options, console, Text("triage.progress", "{percent}% of the logs read"));
    if (options.save.empty()) {
        return readPlayTest(inputs, rules, control);
    }
    Result<PlayTestFile> file = PlayTestFile::open(pathFromUtf8(options.save));
    Result<PlayTest> playTest = file ? readPlayTest(inputs, rules, control, &*file) : file.error();
    if (playTest) {
        console.note(Text("triage.saved", "Sessions in {file}: {count}. Logs that it had already: {known}.")
                         .with("file", options.save)
                         .with("count", file->sessionCount())
                         .with("known", playTest->alreadySaved));
    }
    return playTest;
}

Result<Triage> summariseInputs(const TriageOptions& options, const Project& project, const Console& console) {
    // The older side comes first, since it may be the file that is about to be added to.
    const std::array olderInput{pathFromUtf8(options.against)};
    Result<PlayTest> older =
        options.against.empty()
            ? PlayTest()
            : readPlayTest(
                  olderInput, project.logRules,
                  triageControl(options, console, Text("triage.progress_older", "{percent}% of the older logs read")));
    Result<PlayTest> present = older ? readPresentLogs(options, project.logRules, console) : older.error();
    if (!present) {
        return present.error();
    }
    if (options.against.empty() && !options.againstBuild.empty()) {
        older = PlayTest{.sessions = present->sessions};
        std::erase_if(present->sessions, [&](const auto& each) {
            return options.build.empty() && each.second.build == options.againstBuild;
        });
    }
    Status chosen = options.build.empty() ? Done{} : present->keepOnlyBuild(options.build);
    chosen = chosen && !options.againstBuild.empty() ? older->keepOnlyBuild(options.againstBuild) : chosen;
    if (!chosen) {
        return chosen.error();
    }
    if (present->sessions.empty()) {
        return Error{Text("triage.only_older", "Every session is of the older build, so there is nothing to compare.")};
    }
    protectInputs(*present, console.outputs());
    protectInputs(*older, console.outputs());
    return older->sessions.empty() ? summarise(*present, project) : summariseAgainst(*present, *older, project);
}

ExitCode triageLogs(const TriageOptions& options, const Console& console) {
    const Result<Project> project = options.rules.load(console);
    const Status ready = project ? checkSavedFile(options, console) : project.error();
    const Result<Triage> triage = ready ? summariseInputs(options, *project, console) : ready.error();
    if (!triage) {
        return console.fail(triage.error());
    }
    if (!options.html.empty()) {
        if (const Status written = console.outputs().write(pathFromUtf8(options.html), htmlReportOutput,
                                                           triagePage(*triage, *project, qtTranslator()));
            !written) {
            return console.fail(written.error());
        }
    }
    if (!console.json()) {
        console.print(triageText(*triage, *project, qtTranslator()));
    }
    return console.report(reportOf(*triage), [&](JsonWriter& json) { writeTriageMembers(json, *triage, *project); });
}

Command triageCommand() {
    const auto options = std::make_shared<TriageOptions>();
    return {
        "triage",
        Text("triage.help", "Say what is wrong in a whole play-test's logs, and what changed since an older build"),
        {{"INPUT", &options->inputs,
          Text("triage.help.inputs", "Logs, folders with logs at any depth, archives, or files that --save wrote")},
         options->rules.projectArgument(),
         options->rules.fileArgument(),
         {"--save FILE", &options->save, Text("triage.help.save", "Add the sessions to this SQLite file")},
         {"--against FILE_OR_DIR", &options->against,
          Text("triage.help.against", "Compare with this older input; only a new or more frequent error then fails")},
         {"--build NAME", &options->build, Text("triage.help.build", "Count only the sessions of this build")},
         {"--against-build NAME", &options->againstBuild,
          Text("triage.help.against_build",
               "Compare with this build's sessions, from --against or else from the inputs")},
         outputOption("--html FILE", options->html, htmlReportOutput,
                      Text("triage.help.html", "Write one page with charts, to send to the team")),
         {"--threads N", &options->threads,
          Text("diagnose.help.threads", "Read with this many threads, instead of one for each core")}},
        [options](const Console& console) { return triageLogs(*options, console); }};
}

const CommandEntry triageEntry(45, triageCommand);

} // namespace
} // namespace waygate
