#include "editor/session/diagnosis.h"

#include "editor/logs/scan/steady_time.h"
#include "editor/session/judge/analyser.h"
#include "editor/session/log_damage.h"

namespace waygate {
namespace {

bool hasHitOf(const LogScan& scan, std::initializer_list<EventKind> kinds) {
    return std::ranges::any_of(
        scan.hits, [&](const LogHit& hit) { return std::ranges::find(kinds, hit.event.kind) != kinds.end(); });
}

int setBacksOf(const LogScan& scan) {
    SteadyTime time;
    time.next(scan.tally.first);
    for (const LogHit& hit : scan.hits) {
        time.next({hit.clock, hit.event.timeMs});
    }
    return time.setBacks();
}

/// What only the reader knows: the analyser sees events, and these are about the lines between them.
void addBlindSpots(const LogSet& logs, std::uint16_t source, std::vector<BlindSpot>& spots) {
    using enum EventKind;
    const LogScan& scan = *logs.logs[source].scan;
    const LogTally& tally = scan.tally;
    if (tally.lines == 1 || !hasHitOf(scan, {TeleportRequested, TeleportStarted})) {
        const LogFile& file = logs.logs[source].file;
        FileReader reader(file.text);
        const Message damage = reader.isOpen()
                                   ? damageIn(reader.read({file.firstByte, file.firstByte + bytesSearchedForDamage}))
                                   : Message();
        if (!damage.empty()) {
            spots.insert(spots.begin(), {source, damage}); // it explains the others
            return;
        }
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
    if (tally.first.clock == LogClock::None) {
        spots.push_back(
            {source,
             Text("logs.no_times",
                  "It has no timestamps, so it cannot tell how long anything took. Start the game with -LogTimes.")});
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

Diagnosis diagnose(const LogSet& logs) {
    Diagnosis diagnosis{recordingOf(logs), {}};
    Report& report = diagnosis.report;
    report = analyse(diagnosis.recording);
    for (std::size_t source = 0; source < logs.logs.size(); ++source) {
        const ClientLog& log = logs.logs[source];
        const LogTally& tally = log.scan->tally;
        report.logs.push_back({log.file.name, std::string(nameOf(log.encoding())), tally.lines, tally.warnings,
                               tally.errors, log.offsetMs});
        addBlindSpots(logs, static_cast<std::uint16_t>(source), report.blindSpots);
    }
    std::ranges::stable_sort(report.blindSpots, {}, &BlindSpot::source);
    return diagnosis;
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
    }
    return offsets;
}

} // namespace waygate
