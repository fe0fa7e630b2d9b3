#include "editor/base/clock_text.h"
#include "editor/session/judge/judges.h"
#include "editor/session/model/verdict.h"

namespace waygate {
namespace {

constexpr std::size_t rebornsInLoop = 3;
constexpr Millis loopWindowMs = 60000;
/// The height is checked twice a second.
constexpr Millis shortestPauseMs = 500;

void judgePoint(PlayerRecord& record, const EpisodeFacts& facts) {
    const Episode& episode = facts.episode;
    if (const auto lines = facts.evidenceOf({EventKind::RebornZeroPoint}); !lines.empty()) {
        record
            .report(
                FindingCode::ZeroServerPoint, lines.front().timeMs,
                Text("finding.zero_point", "The player came back at the client's recorded point, not the server's."),
                Text("finding.zero_point.cause",
                     "The server answered with all zeros: it has no point for this player."),
                &facts)
            .evidence = lines;
    }
    const auto arrival = [&] {
        return facts.evidenceOf({EventKind::RebornOverVoid, EventKind::PlayerMoved, EventKind::RebornFinished});
    };
    const Millis atMs = episode.movedMs.value_or(episode.evidence.back().timeMs);
    if (episode.rebornSource == RebornSource::Born) {
        record
            .report(FindingCode::RebornAtBorn, atMs,
                    Text("finding.at_born", "The player was set back to the level's born point."),
                    Text("finding.at_born.cause",
                         "There was no ground under the chosen point, or the ground there had streamed out."),
                    &facts)
            .evidence = arrival();
    }
    if (episode.position == Vec3{}) {
        record
            .report(
                FindingCode::RebornAtOrigin, atMs,
                Text("finding.at_origin", "The player came back at the world's origin, (0, 0, 0)."),
                Text("finding.at_origin.cause", "A position of all zeros, which means none, was taken for a place."),
                &facts)
            .evidence = arrival();
    }
}

void reportLoop(PlayerRecord& record, std::span<const EpisodeFacts* const> reborns) {
    const Episode& last = reborns.back()->episode;
    const Message cause =
        reborns.front()->episode.rebornSource == RebornSource::Born
            ? Text("finding.loop.born", "The level's born point has no ground under it, or lies in a kill volume.")
            : Text("finding.loop.point", "The reborn's point lies in a kill volume, below min_z, or over a drop.");
    const Message message = Text("finding.loop", "The player was reborn three times in {time} without ever standing.")
                                .with("time", durationWords(last.startMs - reborns.front()->episode.startMs));
    Finding& finding = record.report(FindingCode::RebornLoop, last.startMs, message, cause, reborns.back());
    for (const EpisodeFacts* reborn : reborns) {
        finding.evidence.push_back(reborn->episode.evidence.front());
    }
}

/// Ground is touched each time, so it is no reborn_loop, yet the player may never have had control.
void doubtUnbrokenRun(PlayerRecord& record) {
    const Episode* previous = nullptr;
    std::size_t inRun = 0;
    for (const EpisodeFacts& facts : record.episodes) {
        const Episode& episode = facts.episode;
        if (episode.kind != Mover::Reborn) {
            continue;
        }
        const bool follows = previous && previous->endMs && episode.startMs - *previous->endMs <= shortestPauseMs;
        inRun = follows && facts.stoodBefore ? inRun + 1 : 1;
        previous = &episode;
        if (inRun == rebornsInLoop) {
            record.cannotTell(Text("blind.unbroken_reborns",
                                   "Reborns follow one another with no pause at {time}, though the player touches "
                                   "ground. It cannot tell whether the player could move between them.")
                                  .with("time", clockText(episode.startMs)));
            return;
        }
    }
}

} // namespace

void judgeReborns(PlayerRecord& record) {
    std::vector<const EpisodeFacts*> falling;
    bool loopReported = false;
    for (const EpisodeFacts& facts : record.episodes) {
        if (facts.episode.kind != Mover::Reborn) {
            continue;
        }
        judgePoint(record, facts);
        if (facts.stoodBefore) {
            falling.clear();
            loopReported = false;
        }
        if (facts.episode.outcome == Outcome::Aborted) {
            continue;
        }
        falling.push_back(&facts);
        if (falling.size() < rebornsInLoop || loopReported || !record.proves(EventKind::GroundTouched)) {
            continue;
        }
        const auto latest = std::span(falling).last(rebornsInLoop);
        loopReported = facts.episode.startMs - latest.front()->episode.startMs <= loopWindowMs;
        if (loopReported) {
            reportLoop(record, latest);
        }
    }
    doubtUnbrokenRun(record);
}

} // namespace waygate
