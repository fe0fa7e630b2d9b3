#include "app/cli/commands.h"
#include "app/cli/output_guard.h"
#include "app/cli/reproduce_option.h"
#include "app/cli/rule_options.h"
#include "app/cli/suggestions_output.h"
#include "editor/base/output_file.h"
#include "editor/base/translation.h"
#include "editor/logs/rules/rule_health.h"
#include "editor/logs/set/log_lines.h"
#include "editor/report/csv_report.h"
#include "editor/report/html_report.h"
#include "editor/session/diagnosis.h"
#include "editor/session/judge/analyser.h"
#include "editor/session/trace_file.h"
#include "runtime/base/numbers.h"
#include "runtime/base/paths.h"
#include "runtime/config/suggestions.h"

namespace waygate {
namespace {

struct DiagnoseOptions {
    std::vector<std::string> logs;
    RuleOptions rules;
    std::string html;
    std::string csv;
    ReproduceOption reproduce;
    std::vector<std::string> offsets;
    bool keepClocks = false;
    bool noRedact = false;
    bool suggest = false;
    std::int64_t threads = 0;
};

Status applyOffset(LogSet& logs, std::string_view given) {
    constexpr Millis mostOffsetMs = 100'000'000'000'000;
    const std::size_t sign = given.rfind('=');
    const std::optional<Millis> offsetMs =
        sign == std::string_view::npos ? std::nullopt : parseInteger(given.substr(sign + 1));
    if (!offsetMs || *offsetMs > mostOffsetMs || *offsetMs < -mostOffsetMs) {
        return Error{Text("diagnose.offset_form", "--offset takes a player or a log, and whole milliseconds, as in "
                                                  "Client_2=-1500. \"{given}\" is not that.")
                         .with("given", given)};
    }
    const std::string_view name = given.substr(0, sign);
    std::vector<std::string> players;
    bool found = false;
    for (ClientLog& log : logs.logs) {
        players.push_back(log.player);
        if (log.player == name || log.file.name == name) {
            log.offsetMs = *offsetMs;
            found = true;
        }
    }
    if (!found) {
        return Error{Text("diagnose.offset_name", "--offset names \"{given}\", but the players are: {players}.")
                         .with("given", name)
                         .with("players", commaSeparated(players))};
    }
    return Done{};
}

Status writeExports(const DiagnoseOptions& options, const Project& project, const LogSet& logs,
                    const Diagnosis& diagnosis, const Console& console) {
    for (const std::string& output : {options.html, options.csv, options.reproduce.file}) {
        if (const Status safe = output.empty() ? Status(Done{}) : checkIsNoLog(logs, pathFromUtf8(output)); !safe) {
            return safe;
        }
    }
    Status status = Done{};
    if (!options.html.empty()) {
        const HtmlReportOptions page{
            qtTranslator(), !options.noRedact, {}, logs.logs.empty() ? LineReader() : evidenceReaderOf(logs)};
        status = writeOutputFile(pathFromUtf8(options.html), htmlReport(diagnosis.recording, diagnosis.report, page));
    }
    if (status && !options.csv.empty()) {
        status = writeOutputFile(pathFromUtf8(options.csv),
                                 episodesCsv(diagnosis.report, {qtTranslator(), !options.noRedact}));
    }
    return status ? writeReproduction(options.reproduce, project, diagnosis.recording, diagnosis.report, console)
                  : status;
}

ExitCode diagnoseTrace(const DiagnoseOptions& options, const Project& project, const Console& console) {
    Result<Trace> trace = loadTrace(pathFromUtf8(options.logs.front()));
    if (!trace) {
        return console.fail(trace.error());
    }
    Diagnosis diagnosis;
    diagnosis.recording = std::move(trace->recording);
    diagnosis.report = analyse(diagnosis.recording);
    const Status written = writeExports(options, project, {}, diagnosis, console);
    return written ? console.report(diagnosis.report) : console.fail(written.error());
}

ExitCode reportWithSuggestions(const LogSet& logs, const Report& report, const JobControl& control,
                               const Console& console) {
    constexpr std::size_t mostSuggestions = 20;
    const Result<RuleCandidates> candidates = findCandidates(logs, mostSuggestions, control);
    if (!candidates) {
        return console.fail(candidates.error());
    }
    const ExitCode code = console.report(report, [&](JsonWriter& json) { writeSuggestions(json, logs, *candidates); });
    if (!console.json()) {
        printSuggestions(console, logs, *candidates);
    }
    std::ranges::for_each(ruleWarnings(logs), [&](const Message& warning) { console.note(warning); });
    return code;
}

ExitCode diagnoseLogs(const DiagnoseOptions& options, const Console& console) {
    constexpr std::int64_t mostThreads = 256;
    const Result<Project> project = options.rules.load();
    if (!project) {
        return console.fail(project.error());
    }
    if (options.logs.size() == 1 && isTraceFile(pathFromUtf8(options.logs.front()))) {
        return diagnoseTrace(options, *project, console);
    }
    std::vector<std::filesystem::path> inputs;
    inputs.reserve(options.logs.size());
    for (const std::string& log : options.logs) {
        inputs.push_back(pathFromUtf8(log == "-" ? "/dev/stdin" : log));
    }
    const JobControl control{.threads =
                                 static_cast<unsigned>(std::clamp<std::int64_t>(options.threads, 0, mostThreads))};
    Result<LogSet> logs =
        openLogs(inputs, project->logRules, options.html.empty() ? LineIndexing::Without : LineIndexing::With, control);
    if (!logs) {
        return console.fail(logs.error());
    }
    for (const Error& skipped : logs->unreadable) {
        console.note(Text("diagnose.skipped", "{file} was left out. {cause}")
                         .with("file", skipped.file)
                         .with("cause", skipped.cause));
    }
    if (!options.keepClocks) {
        alignClocks(*logs);
    }
    for (const std::string& offset : options.offsets) {
        if (const Status applied = applyOffset(*logs, offset); !applied) {
            return console.fail(applied.error());
        }
    }
    const Diagnosis diagnosis = diagnose(*logs);
    if (const Status written = writeExports(options, *project, *logs, diagnosis, console); !written) {
        return console.fail(written.error());
    }
    if (options.suggest) {
        return reportWithSuggestions(*logs, diagnosis.report, control, console);
    }
    const ExitCode code = console.report(diagnosis.report);
    if (std::ranges::any_of(diagnosis.report.blindSpots, [&](const BlindSpot& spot) {
            return !spot.rules.empty() && logs->logs[spot.source].scan->tally.scriptLines > 0;
        })) {
        console.say(Text("diagnose.try_suggest", "To find your game's wording of those lines, add --suggest."));
    }
    return code;
}

} // namespace

Command diagnoseCommand() {
    const auto options = std::make_shared<DiagnoseOptions>();
    return {
        "diagnose",
        Text("diagnose.help", "Read client logs, and say what happened in each teleport"),
        {{"LOG", &options->logs,
          Text("diagnose.help.logs",
               "Logs, folders of *.log files, zip or gzip files, or one trace; - is standard input")},
         options->rules.projectArgument(),
         options->rules.fileArgument(),
         outputOption("--html FILE", options->html, Text("diagnose.help.html", "Write one page to attach to a bug")),
         outputOption("--csv FILE", options->csv, Text("diagnose.help.csv", "Write the episodes as a table")),
         outputOption(
             "--reproduce FILE", options->reproduce.file,
             Text("diagnose.help.reproduce", "Write a scenario with an episode's waits and losses; needs --project")),
         {"--episode N", &options->reproduce.episode,
          Text("diagnose.help.episode", "Reproduce this one, counted from 1, instead of the gravest")},
         {"--no-redact", &options->noRedact,
          Text("diagnose.help.redact", "Leave tokens, addresses and user folders in the page and the table")},
         {"--suggest", &options->suggest,
          Text("diagnose.help.suggest", "Rank the lines around teleports that no rule matches, and propose rules")},
         {"--offset NAME=MS", &options->offsets,
          Text("diagnose.help.offset", "Add this to a player's or a log's clock, instead of the estimate")},
         {"--keep-clocks", &options->keepClocks,
          Text("diagnose.help.clocks", "Do not estimate offsets between the logs' clocks")},
         {"--threads N", &options->threads,
          Text("diagnose.help.threads", "Read with this many threads, instead of one for each core")}},
        [options](const Console& console) { return diagnoseLogs(*options, console); }};
}

} // namespace waygate
