#include "editor/session/judge/analyser.h"

#include "editor/session/judge/judges.h"
#include "editor/session/track/trackers.h"
#include "runtime/base/assertion.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace waygate {
namespace {

void onSessionStarted(PlayerRecord& record, const Event& event) {
    // After a restart, or a gap in a live record, nothing can be said of what was under way.
    record.interrupt(Outcome::Unknown);
    if (const std::string_view level = event.text(Field::Level); !level.empty()) {
        record.level = level;
    }
    if (const std::string_view player = event.text(Field::Player); !player.empty()) {
        record.player = player;
    }
}

void passTime(PlayerRecord& record, Millis timeMs) {
    if (!record.begun) {
        record.moment.timeMs = timeMs;
    } else if (timeMs > record.nowMs()) {
        watchScreen(record, timeMs);
        record.moment.timeMs = timeMs;
    }
}

void track(PlayerRecord& record, const Event& event, std::size_t eventIndex) {
    passTime(record, event.timeMs);
    record.moment = {eventIndex, record.nowMs(), event.line, event.source, event.kind};
    record.seen.set(static_cast<std::size_t>(event.kind));
    record.begun = true;
    record.ended = event.kind == EventKind::RecordEnded;
    // A game that comes back sends again what it had not got through.
    record.lostFarewell = record.lostFarewell && record.ended;
    if (event.kind == EventKind::SessionStarted) {
        onSessionStarted(record, event);
        return;
    }
    for (const auto tracker : {trackTeleport, trackCover, trackMovement, trackLoadDone, trackRequest, trackEntity,
                               trackReborn, trackTravel, trackConnection, trackCrash}) {
        if (tracker(record, event)) {
            return;
        }
    }
}

/// Moves the episodes into the report, and gives each one's index there, by source.
std::vector<std::vector<std::size_t>> gatherEpisodes(std::vector<PlayerRecord>& records, Report& report) {
    std::vector<std::vector<std::size_t>> places;
    // With the time beside each, sorting does not visit the episodes, which are large.
    std::vector<std::pair<Millis, EpisodeFacts*>> all;
    for (PlayerRecord& record : records) {
        places.emplace_back(record.episodes.size());
        for (EpisodeFacts& facts : record.episodes) {
            all.emplace_back(facts.episode.startMs, &facts);
        }
    }
    std::ranges::stable_sort(all, {}, [](const auto& each) { return each.first; });
    report.episodes.reserve(all.size());
    for (const auto& [startMs, facts] : all) {
        places[facts->episode.source][facts->index] = report.episodes.size();
        report.episodes.push_back(std::move(facts->episode));
    }
    return places;
}

void gatherFindings(std::vector<PlayerRecord>& records, const std::vector<std::vector<std::size_t>>& places,
                    Report& report) {
    std::vector<std::pair<std::optional<Millis>, Finding*>> all;
    for (PlayerRecord& record : records) {
        for (Finding& finding : record.findings) {
            finding.player = record.player;
            finding.episode = finding.episode ? std::optional(places[record.source][*finding.episode]) : std::nullopt;
            std::ranges::sort(finding.evidence, {}, [](const Evidence& item) {
                return std::tuple(item.timeMs, item.source, item.eventIndex);
            });
            finding.evidence.erase(std::ranges::unique(finding.evidence).begin(), finding.evidence.end());
            all.emplace_back(finding.atMs, &finding);
        }
    }
    std::ranges::stable_sort(all, {}, [](const auto& each) { return each.first; });
    report.findings.reserve(all.size());
    for (const auto& [atMs, finding] : all) {
        if (finding->episode) {
            std::vector<std::size_t>& own = report.episodes[*finding->episode].findings;
            own.insert(std::ranges::upper_bound(own, finding->severity, std::greater(),
                                                [&](std::size_t index) { return report.findings[index].severity; }),
                       report.findings.size());
        }
        report.findings.push_back(std::move(*finding));
    }
}

Report judge(std::vector<EventSource> sources, std::vector<PlayerRecord> records) {
    Report report;
    report.sources = std::move(sources);
    for (PlayerRecord& record : records) {
        report.sources[record.source].player = record.player;
        settle(record);
    }
    judgeParties(records);
    for (PlayerRecord& record : records) {
        judgeTeleports(record);
        judgeLoadDones(record);
        judgeCovers(record);
        judgeReborns(record);
        judgeCrashes(record);
        judgeGuests(record);
        judgeUnfinished(record);
        judgeLongWaits(record);
        listBlindSpots(record);
        std::ranges::move(record.blindSpots, std::back_inserter(report.blindSpots));
        if (report.holds.empty()) {
            report.holds = std::move(record.holds);
        } else {
            std::ranges::move(record.holds, std::back_inserter(report.holds));
        }
    }
    gatherFindings(records, gatherEpisodes(records, report), report);
    return report;
}

} // namespace

Analyser::Analyser(std::vector<EventSource> sources) {
    records_.reserve(sources.size());
    for (EventSource& source : sources) {
        addSource(std::move(source));
    }
}

Analyser::Analyser(Analyser&& other) noexcept = default;
Analyser& Analyser::operator=(Analyser&& other) noexcept = default;
Analyser::~Analyser() = default;

std::uint16_t Analyser::addSource(EventSource source) {
    PlayerRecord& record = records_.emplace_back();
    record.source = static_cast<std::uint16_t>(sources_.size());
    record.player = source.player;
    record.completeness = source.file.empty() ? Completeness::Whole : Completeness::Unknown;
    sources_.push_back(std::move(source));
    return record.source;
}

void Analyser::add(const Event& event) {
    WAYGATE_ASSERT(event.source < records_.size());
    if (specOf(event.kind).origin != EventOrigin::Detail) {
        track(records_[event.source], event, eventCount_);
    } else if (event.kind == EventKind::MessageLost) {
        trackLinkLoss(records_[event.source], event);
    }
    ++eventCount_;
}

void Analyser::addAll(const Recording& recording) {
    if (std::ranges::any_of(sources_, [](const EventSource& source) { return !source.file.empty(); })) {
        for (const Event& event : recording.events) {
            if (!sources_.at(event.source).file.empty() && event.kind != EventKind::SessionStarted) {
                records_[event.source].seen.set(static_cast<std::size_t>(event.kind));
            }
        }
    }
    for (const Event& event : recording.events) {
        add(event);
    }
}

void Analyser::setCompleteness(std::uint16_t source, Completeness completeness) {
    records_.at(source).completeness = completeness;
}

void Analyser::distrust(std::uint16_t source, EventKind kind) {
    records_.at(source).distrusted.set(static_cast<std::size_t>(kind));
}

void Analyser::doubtClock(std::uint16_t source) {
    records_.at(source).clockIsGuessed = true;
}

void Analyser::advance(std::uint16_t source, Millis timeMs) {
    PlayerRecord& record = records_.at(source);
    passTime(record, timeMs);
    record.ended = false;
}

Report Analyser::reportSoFar() const {
    return judge(sources_, records_);
}

Report Analyser::finish() && {
    for (PlayerRecord& record : records_) {
        record.ended = true;
    }
    return judge(std::move(sources_), std::move(records_));
}

Report analyseSimulation(const Recording& recording) {
    Analyser analyser(recording.sources);
    for (PlayerRecord& record : analyser.records_) {
        record.simulated = true;
    }
    analyser.addAll(recording);
    return std::move(analyser).finish();
}

Report analyse(const Recording& recording) {
    Analyser analyser(recording.sources);
    analyser.addAll(recording);
    return std::move(analyser).finish();
}

} // namespace waygate
