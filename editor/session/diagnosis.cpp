#include "editor/session/diagnosis.h"

#include "editor/base/text_codec.h"
#include "editor/logs/input/log_inputs.h"
#include "editor/logs/privacy/safe_text.h"
#include "editor/logs/rules/narrow_rules.h"
#include "editor/logs/rules/safe_patterns.h"
#include "editor/logs/scan/steady_time.h"
#include "editor/session/judge/analyser.h"
#include "editor/session/model/verdict.h"
#include "editor/session/track/player_record.h"
#include "runtime/config/suggestions.h"

namespace waygate {
namespace {

bool hasHitOf(const LogScan& scan, std::initializer_list<EventKind> kinds) {
    return std::ranges::any_of(
        scan.hits, [&](const LogHit& hit) { return std::ranges::find(kinds, hit.event.kind) != kinds.end(); });
}

int setBacksOf(const LogScan& scan) {
    SteadyTime time;
    time.next(scan.tally.first, scan.tally);
    for (const LogHit& hit : scan.hits) {
        time.next(hit, scan.tally);
    }
    return time.setBacks();
}

std::string firstLineOf(const LogFile& file, Privacy privacy) {
    constexpr std::size_t shownBytes = 80;
    const std::string head = FileReader(file.text).read({file.firstByte, file.firstByte + 4 * shownBytes});
    const std::size_t from = std::min(head.find_first_not_of(" \t\r\n"), head.size());
    const std::string line =
        decodeLine(std::string_view(head).substr(from, head.find_first_of("\r\n", from) - from), false);
    return std::string(cutAtCharacter(privacy == Privacy::Raw ? line : safeText(line), shownBytes));
}

Completeness completenessOf(const LogScan& scan) {
    std::int32_t last = 0;
    for (const LogHit& hit : scan.hits) {
        if (hit.ownSerial > last + 1) {
            return Completeness::Filtered;
        }
        last = hit.ownSerial > 0 ? hit.ownSerial : last;
    }
    // Only the last line shows that none is missing at the end.
    return last > 0 && scan.hits.back().event.kind == EventKind::RecordEnded ? Completeness::Whole
                                                                             : Completeness::Unknown;
}

Report analyseLogs(const LogSet& logs, const Recording& recording, std::span<const NarrowRule> narrowRules) {
    Analyser analyser(recording.sources);
    for (const NarrowRule& each : narrowRules) {
        analyser.distrust(static_cast<std::uint16_t>(each.log), each.kind);
    }
    for (std::uint16_t source = 0; const ClientLog& log : logs.logs) {
        analyser.setCompleteness(source, completenessOf(*log.scan));
        if (log.guessedOffsetMs == log.offsetMs) {
            analyser.doubtClock(source);
        }
        ++source;
    }
    analyser.addAll(recording);
    return std::move(analyser).finish();
}

/// Evidence is made of events, so it cites a line that the rule does match, and names the others in words.
Finding findingOf(const NarrowRule& narrow, const Recording& recording, Privacy privacy) {
    std::vector<std::string> lines;
    std::ranges::transform(narrow.missedLines, std::back_inserter(lines),
                           [](std::int64_t line) { return std::to_string(line); });
    const auto shown = [privacy](const std::string& prefix) {
        return privacy == Privacy::Raw ? prefix : safePattern(prefix);
    };
    Finding finding = makeFinding(
        FindingCode::RuleTooNarrow,
        Text("finding.too_narrow",
             "The prefix \"{prefix}\" for {event} misses lines of the same log call, such as {file}:{lines}.")
            .with("prefix", narrow.prefix)
            .with("event", specOf(narrow.kind).name)
            .with("file", recording.sources[narrow.log].file)
            .with("lines", commaSeparated(lines)),
        Text("finding.too_narrow.wider", "The prefix holds a value. The wider prefix \"{prefix}\" matches them all.")
            .with("prefix", shown(narrow.widerPrefix)));
    finding.source = static_cast<std::uint16_t>(narrow.log);
    finding.player = recording.sources[narrow.log].player;
    const auto hit = std::ranges::find_if(
        recording.events, [&](const Event& event) { return event.source == narrow.log && event.kind == narrow.kind; });
    if (hit != recording.events.end()) {
        finding.atMs = hit->timeMs;
        finding.evidence = {
            {static_cast<std::size_t>(hit - recording.events.begin()), hit->timeMs, hit->line, hit->source, hit->kind}};
    }
    return finding;
}

void addUnreadableLogs(const LogSet& logs, std::vector<Finding>& findings) {
    std::vector<Error> unreadable = logs.unreadable;
    for (const ClientLog& log : logs.logs) {
        if (log.scan->tally.lines == 0) {
            unreadable.push_back({Text("logs.empty", "It is empty."), log.file.name});
        }
    }
    for (const Error& error : unreadable) {
        findings.push_back(makeFinding(FindingCode::UnreadableLog,
                                       Text("finding.unreadable", "{file} could not be read in full. {cause}")
                                           .with("file", error.file)
                                           .with("cause", error.cause)));
    }
}

/// The engine's own lines often say what a stalled teleport was waiting for.
void addStreamingLines(const LogSet& logs, const Report& report, Finding& finding) {
    const std::optional<FindingCode> code = findingCodeNamed(finding.code);
    if (!finding.episode || finding.evidence.empty() ||
        (code != FindingCode::Stuck && code != FindingCode::LongWait && code != FindingCode::Unfinished)) {
        return;
    }
    const Episode& episode = report.episodes[*finding.episode];
    const std::vector<StreamingLines>& runs = logs.logs[episode.source].scan->streaming;
    const std::int64_t lastLine = episode.endMs && finding.evidence.size() > 1
                                      ? episode.evidence.back().line
                                      : std::numeric_limits<std::int64_t>::max();
    StreamingLines near;
    for (auto run = std::ranges::upper_bound(runs, episode.evidence.front().line, {}, &StreamingLines::firstLine);
         run != runs.end() && run->firstLine < lastLine; ++run) {
        near = {near.count > 0 ? near.firstLine : run->firstLine, near.count + run->count,
                near.firstWarningLine > 0 ? near.firstWarningLine : run->firstWarningLine};
        if (episode.endMs && run->firstLine > episode.evidence.back().line) {
            break;
        }
    }
    if (near.count > 0) {
        const Text words =
            near.firstWarningLine > 0
                ? Text("finding.streaming_warning", "The engine wrote {count} lines about streaming meanwhile, from "
                                                    "line {first}. The first warning is line {warning}.")
                : Text("finding.streaming_lines",
                       "The engine wrote {count} lines about streaming meanwhile, from line {first}.");
        finding.cause = inSequence(
            finding.cause,
            words.with("count", near.count).with("first", near.firstLine).with("warning", near.firstWarningLine));
    }
}

/// What only the reader knows: the analyser sees events, and these are about the lines between them.
void addBlindSpots(const LogSet& logs, std::uint16_t source, Privacy privacy, std::vector<BlindSpot>& spots) {
    using enum EventKind;
    const LogScan& scan = *logs.logs[source].scan;
    const LogTally& tally = scan.tally;
    if (tally.firstRunOnLine > 0) {
        spots.push_back({source, Text("logs.run_on", "Line {line} holds further lines, whose line ends were lost. "
                                                     "Those were not read. Use the file as the game wrote it.")
                                     .with("line", tally.firstRunOnLine)});
    }
    if (tally.lines > 0 && scan.hits.empty()) {
        spots.insert(
            spots.begin(),
            {source, Text("logs.no_match", "No rule matches any of its lines. The first reads: {line}")
                         .with("line", firstLineOf(logs.logs[source].file, privacy))}); // it explains the others
    }
    if (hasHitOf(scan, {SessionStarted}) || tally.lines == 0) {
        return;
    }
    const bool noLoad = tally.logLoadLines == 0 && !hasHitOf(scan, {MapLoadStarted});
    const bool noWorld = tally.logWorldLines == 0 && !hasHitOf(scan, {WorldBroughtUp, SeamlessTravelStarted});
    if (tally.categorisedLines > tally.scriptLines && (noLoad || noWorld)) {
        spots.push_back(
            {source, Text("logs.categories_off",
                          "It has no line of the category {categories}, which may be switched off, so map travels can "
                          "be missing. Start the game with -LogCmds=\"LogLoad Log, LogWorld Log, LogNet Log\".")
                         .with("categories", noLoad && noWorld ? "LogLoad / LogWorld"
                                             : noLoad          ? "LogLoad"
                                                               : "LogWorld")});
    }
    if (tally.first.clock != LogClock::None && hasHitOf(scan, {BlackOpened, BlackClosed}) &&
        !hasHitOf(scan, {BuildNamed})) {
        spots.push_back(
            {source, Text("logs.no_start",
                          "It does not show the game's start, so it cannot tell whether a cover was already up.")});
    }
    if (tally.first.clock == LogClock::None) {
        spots.push_back(
            {source, Text("logs.no_times", "It has no timestamps, so it knows no time but the length that the engine "
                                           "states for a travel. Start the game with -LogTimes.")});
    }
    if (const int setBacks = setBacksOf(scan); setBacks > 0) {
        spots.push_back(
            {source, Text("logs.set_back", "Its clock jumps back (jumps: {count}), as when logs are joined. It cannot "
                                           "tell how much time passed there; none is counted.")
                         .with("count", setBacks)});
    }
    if (!logs.matcher->projectRules().header.empty() && tally.projectHeaderLines == 0) {
        spots.push_back({source, Text("logs.header_unused", "The project's header pattern fits none of its lines.")});
    }
}

} // namespace

LogSummary summaryOf(std::string file, Encoding encoding, const LogTally& tally) {
    return {std::move(file),      std::string(nameOf(encoding)),
            tally.lines,          tally.warnings,
            tally.errors,         0,
            tally.scriptWarnings, tally.scriptErrors};
}

SharedSession diagnose(const LogSet& logs, Privacy privacy, std::string title) {
    Trace trace{recordingOf(logs)};
    if (privacy == Privacy::Redacted) {
        redact(trace.recording);
    }
    const std::vector<NarrowRule> narrowRules = findNarrowRules(logs);
    Report report = analyseLogs(logs, trace.recording, narrowRules);
    for (const NarrowRule& each : narrowRules) {
        report.findings.push_back(findingOf(each, trace.recording, privacy));
    }
    for (std::uint16_t source = 0; const ClientLog& log : logs.logs) {
        report.logs.push_back(summaryOf(log.file.name, log.encoding(), log.scan->tally));
        report.logs.back().offsetMs = log.offsetMs;
        addBlindSpots(logs, source++, privacy, report.blindSpots);
    }
    for (const Event& event : trace.recording.events) {
        if (event.kind == EventKind::BuildNamed) {
            report.logs[event.source].build = event.text(Field::Name);
        }
    }
    for (Finding& finding : report.findings) {
        addStreamingLines(logs, report, finding);
    }
    addUnreadableLogs(logs, report.findings);
    report.passedOver = logs.passedOver;
    std::ranges::stable_sort(report.blindSpots, {}, &BlindSpot::source);
    return std::make_shared<const Session>(std::move(title), std::move(trace), std::move(report), privacy,
                                           std::make_shared<const LogSet>(logs));
}

std::vector<ClockOffset> alignClocks(LogSet& logs) {
    for (ClientLog& log : logs.logs) {
        log.offsetMs = 0;
    }
    if (logs.logs.size() < 2) {
        return std::vector<ClockOffset>(logs.logs.size());
    }
    std::vector<ClockOffset> offsets = estimateClockOffsets(recordingOf(logs));
    for (std::size_t index = 0; index < offsets.size(); ++index) {
        logs.logs[index].offsetMs = offsets[index].offsetMs;
        logs.logs[index].guessedOffsetMs =
            offsets[index].isGuess ? std::optional(offsets[index].offsetMs) : std::nullopt;
    }
    return offsets;
}

} // namespace waygate
