#include "editor/logs/set/log_set.h"

#include "editor/logs/input/log_inputs.h"
#include "editor/logs/scan/steady_time.h"
#include "editor/logs/set/player_names.h"

namespace waygate {
namespace {

void appendEventsOf(const LogScan& scan, std::uint16_t source, Millis startMs, std::vector<Event>& events) {
    SteadyTime time;
    time.next(scan.tally.first, scan.tally);
    for (const LogHit& hit : scan.hits) {
        Event& event = events.emplace_back(hit.event);
        event.timeMs = startMs + time.next(hit, scan.tally);
        event.source = source;
    }
    if (scan.hits.empty() || scan.hits.back().event.kind != EventKind::RecordEnded) {
        events.push_back(
            {startMs + time.next(scan.tally.last, scan.tally), EventKind::RecordEnded, {}, source, scan.tally.lines});
    }
}

} // namespace

Encoding ClientLog::encoding() const {
    return scan->tally.encoding(file.encoding);
}

Result<LogSet> openLogs(std::span<const std::filesystem::path> inputs, const LogRules& rules, LineIndexing indexing,
                        const JobControl& control) {
    Result<LogInputs> gathered = gatherLogs(inputs, control);
    if (!gathered) {
        return gathered.error();
    }
    LogSet logs{.unreadable = std::move(gathered->unreadable), .passedOver = gathered->passedOver};
    const auto unread = std::make_shared<const LogScan>(LogScan{.indexed = indexing == LineIndexing::With});
    for (LogFile& file : gathered->files) {
        logs.logs.push_back({std::move(file), {}, unread});
    }
    return withRules(std::move(logs), rules, control);
}

Result<LogSet> withRules(LogSet logs, const LogRules& rules, const JobControl& control) {
    logs.matcher = std::make_shared<const RuleMatcher>(rules);
    for (std::size_t index = 0; index < logs.logs.size(); ++index) {
        ClientLog& log = logs.logs[index];
        LogScan scan{.indexed = log.scan->indexed};
        if (const Status scanned = continueScan(log.file, *logs.matcher, controlForLog(control, logs, index), scan);
            !scanned) {
            return scanned.error();
        }
        log.scan = std::make_shared<const LogScan>(std::move(scan));
    }
    namePlayers(logs);
    return logs;
}

void namePlayers(LogSet& logs) {
    std::vector<NamedLog> named;
    for (const ClientLog& log : logs.logs) {
        const std::vector<LogHit>& hits = log.scan->hits;
        const auto start =
            std::ranges::find(hits, EventKind::SessionStarted, [](const LogHit& hit) { return hit.event.kind; });
        named.push_back({log.file.name, std::string(start == hits.end() ? "" : start->event.text(Field::Player))});
    }
    std::vector<std::string> players = playersOf(named);
    for (std::size_t index = 0; index < players.size(); ++index) {
        logs.logs[index].player = std::move(players[index]);
    }
}

std::vector<Millis> startTimesMs(const LogSet& logs) {
    // Clocks of different kinds cannot be compared, so each kind's earliest log starts with the others'.
    std::array<Millis, logClockCount> earliestMs{};
    earliestMs.fill(neverMs);
    for (const ClientLog& log : logs.logs) {
        Millis& earliest = earliestMs[static_cast<std::size_t>(log.scan->tally.first.clock)];
        earliest = std::min(earliest, log.scan->tally.msOf(log.scan->tally.first));
    }
    std::vector<Millis> startsMs;
    Millis originMs = neverMs;
    for (const ClientLog& log : logs.logs) {
        const LogStamp first = log.scan->tally.first;
        originMs =
            std::min(originMs, startsMs.emplace_back(log.scan->tally.msOf(first) -
                                                     earliestMs[static_cast<std::size_t>(first.clock)] + log.offsetMs));
    }
    for (Millis& startMs : startsMs) {
        startMs -= originMs;
    }
    return startsMs;
}

Recording recordingOf(const LogSet& logs) {
    Recording recording;
    std::size_t eventCount = 0;
    for (const ClientLog& log : logs.logs) {
        recording.sources.push_back({log.player, log.file.name});
        eventCount += log.scan->hits.size() + 1;
    }
    recording.events.reserve(eventCount);
    const std::vector<Millis> startsMs = startTimesMs(logs);
    for (std::size_t source = 0; source < logs.logs.size(); ++source) {
        appendEventsOf(*logs.logs[source].scan, static_cast<std::uint16_t>(source), startsMs[source], recording.events);
    }
    if (!std::ranges::is_sorted(recording.events, {}, &Event::timeMs)) {
        std::ranges::stable_sort(recording.events, {}, &Event::timeMs);
    }
    return recording;
}

JobControl controlForLog(const JobControl& whole, const LogSet& logs, std::size_t log) {
    JobControl control = whole;
    if (whole.onProgress) {
        std::vector<double> bytesBefore{0};
        for (const ClientLog& each : logs.logs) {
            const std::uint64_t bytes = stampOf(each.file.text).value_or(FileStamp{}).bytes;
            bytesBefore.push_back(bytesBefore.back() + static_cast<double>(bytes + 1));
        }
        control.onProgress = [&whole, from = bytesBefore[log] / bytesBefore.back(),
                              to = bytesBefore[log + 1] / bytesBefore.back()](double share) {
            whole.onProgress(from + share * (to - from));
        };
    }
    return control;
}

} // namespace waygate
