#include "app/cli/command.h"
#include "app/cli/reproduce_option.h"
#include "app/cli/rule_options.h"
#include "app/cli/suggestions_output.h"
#include "editor/base/file_names.h"
#include "editor/base/output_file.h"
#include "editor/base/translation.h"
#include "editor/logs/set/log_lines.h"
#include "editor/project/yaml_writer.h"
#include "editor/report/csv_report.h"
#include "editor/report/html_report.h"
#include "editor/session/diagnosis.h"
#include "editor/session/judge/analyser.h"
#include "editor/session/session_sources.h"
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
    std::string templates;
    ReproduceOption reproduce;
    std::vector<std::string> offsets;
    bool keepClocks = false;
    std::string note;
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
            log.guessedOffsetMs.reset();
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

Status writeExports(const DiagnoseOptions& options, const Project& project, const Session& session,
                    const Console& console) {
    OutputGuard& outputs = console.outputs();
    protectInputs(session, outputs);
    Status status = Done{};
    if (!options.html.empty()) {
        status = outputs.write(pathFromUtf8(options.html), htmlReportOutput,
                               htmlReport(session, {.translator = qtTranslator(), .note = options.note}));
    }
    if (status && !options.csv.empty()) {
        status = outputs.write(pathFromUtf8(options.csv), episodesCsvOutput, episodesCsv(session, qtTranslator()));
    }
    return status ? writeReproduction(options.reproduce, project, session, console) : status;
}

ExitCode diagnoseTrace(const DiagnoseOptions& options, const Project& project, const Console& console) {
    if (!options.templates.empty()) {
        return console.fail(
            {Text("diagnose.templates_of_trace", "A trace has no lines, so --templates has nothing to write."),
             options.logs.front()});
    }
    const Result<SharedSession> session = openTrace(pathFromUtf8(options.logs.front()), options.rules.privacy());
    const Status written = session ? writeExports(options, project, **session, console) : session.error();
    return written ? console.report((*session)->report()) : console.fail(written.error());
}

/// Groups the unmatched lines if an option asks for them, and writes --templates.
Result<LineCensus> censusFor(const DiagnoseOptions& options, const LogSet& logs, const JobControl& control,
                             const Console& console) {
    Result<LineCensus> census =
        options.suggest || !options.templates.empty() ? takeCensus(logs, control) : LineCensus();
    if (const Message note = census ? ungroupedNote(*census) : Message(); !note.empty()) {
        console.note(note);
    }
    if (census && !options.templates.empty()) {
        if (const Status written = console.outputs().write(pathFromUtf8(options.templates), templatesCsvOutput,
                                                           templatesCsv(logs, *census, options.rules.privacy()));
            !written) {
            return written.error();
        }
    }
    return census;
}

ExitCode diagnoseLogs(const DiagnoseOptions& options, const Console& console) {
    constexpr std::int64_t mostThreads = 256;
    const Result<Project> project = options.rules.load(console);
    if (!project) {
        return console.fail(project.error());
    }
    if (options.logs.size() == 1 && isTraceFile(pathFromUtf8(options.logs.front()))) {
        return diagnoseTrace(options, *project, console);
    }
    std::vector<std::filesystem::path> inputs;
    inputs.reserve(options.logs.size());
    for (const std::string& log : options.logs) {
        inputs.push_back(pathFromUtf8(log == "-" ? standardInputName : log));
    }
    const JobControl control{.threads =
                                 static_cast<unsigned>(std::clamp<std::int64_t>(options.threads, 0, mostThreads))};
    Result<LogSet> logs =
        openLogs(inputs, project->logRules, options.html.empty() ? LineIndexing::Without : LineIndexing::With, control);
    if (!logs) {
        return console.fail(logs.error());
    }

    if (std::ranges::all_of(logs->logs, [](const ClientLog& log) { return log.scan->tally.lines == 0; }) &&
        !logs->unreadable.empty()) {
        return console.fail(logs->unreadable.front());
    }
    if (!options.keepClocks) {
        alignClocks(*logs);
    }
    for (const std::string& offset : options.offsets) {
        if (const Status applied = applyOffset(*logs, offset); !applied) {
            return console.fail(applied.error());
        }
    }
    const SharedSession session = diagnose(*logs, options.rules.privacy());
    if (const Status written = writeExports(options, *project, *session, console); !written) {
        return console.fail(written.error());
    }
    const Result<LineCensus> census = censusFor(options, *logs, control, console);
    if (!census) {
        return console.fail(census.error());
    }
    if (options.suggest) {
        return reportWithSuggestions(*logs, *census, session->report(), options.rules.privacy(), console);
    }
    const ExitCode code = console.report(session->report());
    if (std::ranges::any_of(session->report().blindSpots, [&](const BlindSpot& spot) {
            return !spot.rules.empty() && logs->logs[spot.source].scan->tally.scriptLines > 0;
        })) {
        console.say(Text("diagnose.try_suggest", "To find your game's wording of those lines, add --suggest."));
    }
    return code;
}

Command diagnoseCommand() {
    const auto options = std::make_shared<DiagnoseOptions>();
    return {"diagnose",
            Text("diagnose.help", "Read client logs, and say what happened in each teleport"),
            {{"LOG", &options->logs,
              Text("diagnose.help.logs",
                   "Logs, folders with logs at any depth, zip or gzip files, or one trace; - is standard input")},
             options->rules.projectArgument(),
             options->rules.fileArgument(),
             outputOption("--html FILE", options->html, htmlReportOutput,
                          Text("diagnose.help.html", "Write one page to attach to a bug")),
             outputOption("--csv FILE", options->csv, episodesCsvOutput,
                          Text("diagnose.help.csv", "Write the episodes as a table")),
             outputOption("--reproduce FILE", options->reproduce.file, scenarioOutput,
                          Text("diagnose.help.reproduce",
                               "Write a scenario with an episode's waits and losses; needs --project")),
             {"--episode N", &options->reproduce.episode,
              Text("diagnose.help.episode", "Reproduce this one, counted from 1, instead of the gravest")},
             {"--note TEXT", &options->note, Text("diagnose.help.note", "Put a tester's note on the page")},
             options->rules.redactArgument(),
             {"--suggest", &options->suggest,
              Text("diagnose.help.suggest", "Rank the lines around teleports that no rule matches, and propose rules")},
             outputOption(
                 "--templates FILE", options->templates, templatesCsvOutput,
                 Text("diagnose.help.templates", "Write the template of each line that no rule matches, as a table")),
             {"--offset NAME=MS", &options->offsets,
              Text("diagnose.help.offset", "Add this to a player's or a log's clock, instead of the estimate")},
             {"--keep-clocks", &options->keepClocks,
              Text("diagnose.help.clocks", "Do not estimate offsets between the logs' clocks")},
             {"--threads N", &options->threads,
              Text("diagnose.help.threads", "Read with this many threads, instead of one for each core")}},
            [options](const Console& console) { return diagnoseLogs(*options, console); }};
}

const CommandEntry diagnoseEntry(40, diagnoseCommand);

} // namespace
} // namespace waygate
