#include "app/cli/commands.h"
#include "app/cli/output_guard.h"
#include "editor/base/output_file.h"
#include "editor/base/translation.h"
#include "editor/project/scenario_lookup.h"
#include "editor/report/chrome_trace.h"
#include "editor/report/report_parts.h"
#include "editor/session/judge/analyser.h"
#include "editor/session/trace_file.h"
#include "editor/sim/simulation.h"
#include "editor/world/project_worlds.h"
#include "runtime/base/paths.h"
#include "runtime/config/field_table.h"
#include "runtime/config/suggestions.h"
#include "runtime/events/log_line.h"
#include "runtime/yaml/project_loader.h"

#include <set>

namespace waygate {
namespace {

struct RunOptions {
    std::string project;
    std::string scenario;
    std::string log;
    std::string trace;
    std::string chromeTrace;
};

/// "Client.log" becomes "Client_b.log".
std::filesystem::path logBeside(std::filesystem::path first, std::string player) {
    constexpr std::string_view notInFileNames = "/\\:*?\"<>|";
    std::ranges::replace_if(
        player, [&](char letter) { return notInFileNames.find(letter) != std::string_view::npos; }, '_');
    return first.replace_filename(pathFromUtf8(toUtf8(first.stem()) + "_" + player + toUtf8(first.extension())));
}

Status writeClientLogs(const Recording& recording, const LogRules& rules, const std::filesystem::path& first) {
    std::set<std::string> taken;
    for (std::size_t source = 0; source < recording.sources.size(); ++source) {
        std::string player = recording.sources[source].player;
        // "b:1" and "B/1" would share a file.
        while (source > 0 && !taken.insert(asciiLowercase(toUtf8(logBeside(first, player)))).second) {
            player += '_';
        }
        const std::filesystem::path file = source == 0 ? first : logBeside(first, player);
        if (Status written = writeOutputFile(file, logOf(recording, source, rules)); !written) {
            return written;
        }
    }
    return Done{};
}

Status writeRunFiles(const RunOptions& options, const Project& project, const Scenario& scenario,
                     const Recording& recording, const Report& report) {
    Status status = Done{};
    if (!options.log.empty()) {
        status = writeClientLogs(recording, project.logRules, pathFromUtf8(options.log));
    }
    if (status && !options.trace.empty()) {
        status = saveTrace(traceOf(recording, project, scenario), pathFromUtf8(options.trace));
    }
    if (status && !options.chromeTrace.empty()) {
        status = writeOutputFile(pathFromUtf8(options.chromeTrace), chromeTrace(recording, report, qtTranslator()));
    }
    return status;
}

ExitCode judgeExpectation(const std::vector<std::string>& expectedCodes, const Report& report, const Console& console) {
    const std::set<std::string> expected(expectedCodes.begin(), expectedCodes.end());
    std::set<std::string> found;
    for (const Finding& finding : report.findings) {
        found.insert(finding.code);
    }
    if (found == expected) {
        console.say(Text("run.as_expected", "The findings are those that the scenario expects."));
        return ExitCode::Passed;
    }
    console.note(Text("run.unexpected", "The scenario expects the findings [{expected}], but the run has [{found}].")
                     .with("expected", joinedWith({expected.begin(), expected.end()}, ", "))
                     .with("found", joinedWith({found.begin(), found.end()}, ", ")));
    return ExitCode::ErrorFindings;
}

ExitCode runScenario(const RunOptions& options, const Console& console) {
    Result<LoadedProject> loaded = loadProject(pathFromUtf8(options.project));
    if (!loaded) {
        return console.fail(loaded.error());
    }
    const Result<Loaded<Scenario>> found = findScenario(*loaded, options.scenario);
    if (!found) {
        return console.fail(found.error());
    }
    Project& project = loaded->project;
    const Scenario& scenario = found->value;
    const Result<Constants> constants = constantsFor(project, scenario);
    if (!constants) {
        return console.fail(found->source.errorAt("constants", constants.error().cause));
    }
    project.constants = *constants;
    const Result<ProjectWorlds> worlds = ProjectWorlds::load(project, loaded->folder);
    if (!worlds) {
        return console.fail(worlds.error());
    }

    const bool forViews = !options.trace.empty() || !options.chromeTrace.empty();
    const Result<Simulation> simulation = simulate(project, *worlds, scenario, {.details = forViews});
    if (!simulation) {
        return console.fail(found->source.errorAt("steps", simulation.error().cause));
    }
    Report report = analyse(simulation->recording);
    report.players = simulation->players;
    if (const Status written = writeRunFiles(options, project, scenario, simulation->recording, report); !written) {
        return console.fail(written.error());
    }
    const ExitCode code = console.report(report);
    const bool judged = scenario.expectFindings && code != ExitCode::BadInput;
    return judged ? judgeExpectation(*scenario.expectFindings, report, console) : code;
}

} // namespace

Command runCommand() {
    const auto options = std::make_shared<RunOptions>();
    return {"run",
            Text("run.help", "Simulate a scenario on the real runtime"),
            {{"PROJECT", &options->project, Text("run.help.project", "The project's folder")},
             {"SCENARIO", &options->scenario, Text("run.help.scenario", "A scenario's id, or the path of its file")},
             outputOption("--log FILE", options->log,
                          Text("run.help.log", "Write the first player's client log, and the others' beside it")),
             outputOption("--trace FILE", options->trace,
                          Text("run.help.trace", "Write a trace that the editor opens anywhere")),
             outputOption("--chrome-trace FILE", options->chromeTrace,
                          Text("run.help.chrome", "Write the timeline for Perfetto"))},
            [options](const Console& console) { return runScenario(*options, console); }};
}

} // namespace waygate
