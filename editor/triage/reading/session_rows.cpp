#include "editor/triage/reading/session_rows.h"

#include "editor/report/report_parts.h"
#include "editor/session/model/finding_table.h"
#include "editor/triage/model/hot_spots.h"

#include <algorithm>

namespace waygate {
namespace {

std::int64_t firstLineOf(const std::vector<Evidence>& evidence) {
    return evidence.empty() ? 0 : evidence.front().line;
}

TeleportRow teleportRowOf(const Episode& episode, const Report& report) {
    const bool waitedLong = std::ranges::any_of(episode.findings, [&](std::size_t index) {
        const std::optional<FindingCode> code = findingCodeNamed(report.findings[index].code);
        return code == FindingCode::Stuck || code == FindingCode::LongWait;
    });
    return {firstLineOf(episode.evidence),
            episode.teleportId,
            episode.level,
            episode.target ? episode.target : episode.position,
            episode.outcome,
            episode.cameToNothing() ? std::nullopt : std::optional(episode.maskPath.value_or(MaskPath::Unknown)),
            episode.outcome == Outcome::Completed ? episode.durationMs() : std::nullopt,
            waitedLong || !episode.alarmsMs.empty()};
}

/// A player who ran some way from an arrival fell for another reason than where the teleport leads.
FallRow fallRowOf(const Episode& episode, const TeleportRow* latest) {
    constexpr double atArrivalCm = 1000;
    const bool afterTeleport =
        episode.sinceTeleportMs && latest != nullptr &&
        (!latest->target || !episode.from || overGroundCm(*latest->target, *episode.from) <= atArrivalCm);
    return {firstLineOf(episode.evidence), episode.level, episode.from, episode.position,
            afterTeleport ? latest->teleportId : std::nullopt};
}

/// Where the player was, as far as the episodes up to then say.
std::string levelAt(const Session& session, Millis timeMs) {
    const std::vector<Episode>& episodes = session.report().episodes;
    const auto after = std::ranges::upper_bound(episodes, timeMs, {}, &Episode::startMs);
    const auto latest = std::find_if(std::make_reverse_iterator(after), episodes.rend(), [](const Episode& episode) {
        return !episode.level.empty() && !episode.cameToNothing();
    });
    if (latest != episodes.rend()) {
        return latest->level;
    }
    const std::vector<Event>& events = session.recording().events;
    const auto start = std::ranges::find(events, EventKind::SessionStarted, &Event::kind);
    return start == events.end() ? std::string() : std::string(start->text(Field::Level));
}

FindingRow findingRowOf(const Finding& finding, const Session& session) {
    const Episode* episode = finding.episode ? &session.report().episodes[*finding.episode] : nullptr;
    const std::optional<FindingCode> code = findingCodeNamed(finding.code);
    const bool hasPlace = finding.atMs && (!code || specOf(*code).subject != FindingSubject::Reading);
    return {firstLineOf(finding.evidence),
            finding.code,
            finding.severity,
            episode != nullptr ? episode->teleportId : std::nullopt,
            episode != nullptr ? episode->level
            : hasPlace         ? levelAt(session, *finding.atMs)
                               : std::string(),
            sentenceOf(finding.message),
            sentenceOf(finding.cause)};
}

} // namespace

SessionRows rowsOf(const Session& session, SentencePool& sentences) {
    const Report& report = session.report();
    const std::vector<Event>& events = session.recording().events;
    SessionRows rows{.build = report.logs.front().build,
                     .lines = report.logs.front().lines,
                     .lengthMs = events.empty() ? 0 : events.back().timeMs,
                     .conclusion = conclusionOf(report)};
    for (const Episode& episode : report.episodes) {
        if (episode.kind == Mover::Teleport) {
            rows.teleports.push_back(teleportRowOf(episode, report));
        } else if (episode.kind == Mover::Reborn) {
            rows.falls.push_back(fallRowOf(episode, rows.teleports.empty() ? nullptr : &rows.teleports.back()));
        }
    }
    for (const Finding& finding : report.findings) {
        rows.findings.push_back(findingRowOf(finding, session));
    }
    for (const BlindSpot& spot : report.blindSpots) {
        rows.blindSpots.push_back({std::string(spot.message.id()), sentences.share(blindSpotWords(spot))});
    }
    return rows;
}

} // namespace waygate
