#include "editor/base/clock_text.h"
#include "editor/session/judge/judges.h"
#include "editor/session/model/verdict.h"

#include <algorithm>

namespace waygate {
namespace {

constexpr Millis longestBlackMs = 10000;

/// Gives whether there is a finding.
bool judgeLeak(PlayerRecord& record, const CoverFacts& cover) {
    const EpisodeFacts* holder = record.at(cover.holder);
    if (!holder || !holder->endKnown() || !record.proves(cover.closingKind()) ||
        (cover.mayBeRepeat && !cover.span.toMs)) {
        return false;
    }
    const Millis dueMs = std::max(*holder->episode.endMs, cover.span.fromMs);
    const Millis lateMs = cover.span.toMs.value_or(cover.lostSightMs.value_or(record.nowMs())) - dueMs;
    if (cover.span.toMs ? lateMs <= graceMs : lateMs < graceMs) {
        return false;
    }
    if (mayHaveBeenSuperseded(record, *holder)) {
        record.cannotTell(Text("blind.taken_over", "The player saw {cover} after a teleport's last line at {time}. It "
                                                   "cannot tell a leak from a newer teleport that took the cover over.")
                              .with("cover", coverWords(cover.span.cover, cover.span.owner))
                              .with("time", clockText(dueMs)),
                          {EventKind::TeleportStarted});
        return false;
    }
    // A black that never lifts is a fault, whoever raised it.
    const bool endless = !cover.span.toMs && dueMs + lateMs - cover.span.fromMs >= longestBlackMs;
    if (!endless && mayBeAnothers(record, cover, *holder)) {
        record.cannotTell(Text("blind.whose_black", "The black screen from {time} outlasts its episode, but its lines "
                                                    "name no owner. It may be a leak, or another system's.")
                              .with("time", clockText(cover.span.fromMs)),
                          {EventKind::BlackOpened});
        return false;
    }
    const Message message =
        cover.span.toMs
            ? Text("finding.leak", "The player looked at {cover} for {time} after it should have come down.")
            : Text("finding.leak.open", "The player was left with {cover}, still up {time} late when the record ends.");
    const Message cause =
        holder->episode.outcome == Outcome::Completed
            ? Text("finding.leak.completed", "The callback that takes the cover down was lost or overwritten.")
            : Text("finding.leak.cut_short", "The episode was cut short, and that way out forgot the cover.");
    Finding& finding = record.report(
        FindingCode::MaskLeak, dueMs + graceMs,
        message.with("cover", coverWords(cover.span.cover, cover.span.owner)).with("time", durationWords(lateMs)),
        cause, holder);
    finding.evidence = holder->evidenceOf({EventKind::TeleportFinished, EventKind::RebornFinished});
    finding.evidence.push_back(cover.opened);
    if (cover.closed) {
        finding.evidence.push_back(*cover.closed);
    }
    return true;
}

/// The latest episode that was played under the cover.
const EpisodeFacts* lastEpisodeUnder(const PlayerRecord& record, std::size_t cover, Millis untilMs) {
    const auto found = std::find_if(record.episodes.rbegin(), record.episodes.rend(), [&](const EpisodeFacts& facts) {
        return facts.episode.startMs <= untilMs && std::ranges::count(facts.covers, cover, &CoverUse::cover) > 0;
    });
    return found == record.episodes.rend() ? nullptr : &*found;
}

/// A cover that no episode has to take down, and that nobody does. Gives whether there is a finding.
bool judgeEndlessCover(PlayerRecord& record, std::size_t index) {
    constexpr Millis longestLoadingMs = 30000;
    const CoverFacts& cover = record.covers[index];
    const bool black = cover.span.cover == Cover::Black;
    const EpisodeFacts* under = lastEpisodeUnder(record, index, black ? cover.span.fromMs + longestBlackMs : neverMs);
    const Millis seenUntilMs = cover.lostSightMs.value_or(record.nowMs());
    const Millis sinceMs = !black && under && under->episode.kind == Mover::Travel
                               ? under->episode.endMs.value_or(seenUntilMs)
                               : cover.span.fromMs;
    const Millis dueMs = sinceMs + (black ? longestBlackMs : longestLoadingMs);
    const Hold& hold = record.holds[cover.hold];
    const bool lifting = hold.fadingIn && seenUntilMs < hold.fadingIn->timeMs + hold.fadeInMs + graceMs;
    if (cover.holder || cover.mayBeRepeat || cover.span.cover == Cover::Seamless || seenUntilMs < dueMs || lifting ||
        !record.proves(cover.closingKind()) || (!record.ended && !cover.lostSightMs)) {
        return false;
    }
    const Message message =
        Text("finding.endless_cover", "The player was left with {cover}, still up after {time} when the record ends.")
            .with("cover", coverWords(cover.span.cover, cover.span.owner))
            .with("time", durationWords(seenUntilMs - cover.span.fromMs));
    const Message cause =
        black
            ? Text("finding.endless_black.cause", "The system that raised it never took it down.")
            : Text("finding.endless_loading.cause",
                   "The screen still waits for something, such as a player state, an experience or a server's answer.");
    Finding& finding = record.report(black ? FindingCode::BlackNeverLifted : FindingCode::LoadingNeverClosed, dueMs,
                                     message, cause, under);
    finding.evidence = under ? under->evidenceOf({EventKind::MapLoadFinished, EventKind::SeamlessTravelFinished})
                             : std::vector<Evidence>();
    finding.evidence.push_back(cover.opened);
    return true;
}

bool isCertain(const PlayerRecord& record, const CoverOverlap& overlap) {
    const Millis untilMs = std::min(record.covers[overlap.black].span.toMs.value_or(neverMs),
                                    record.covers[overlap.loading].span.toMs.value_or(neverMs));
    return record.tells(record.covers[std::min(overlap.black, overlap.loading)].closingKind()) &&
           untilMs > overlap.fromMs + record.frameMs();
}

bool hidLoading(const PlayerRecord& record, std::size_t black) {
    return std::ranges::any_of(record.overlaps, [&](const CoverOverlap& overlap) {
        return overlap.black == black && isCertain(record, overlap);
    });
}

void judgeOverlap(PlayerRecord& record, const CoverOverlap& overlap) {
    if (!isCertain(record, overlap)) {
        return;
    }
    const CoverFacts& black = record.covers[overlap.black];
    const CoverFacts& loading = record.covers[overlap.loading];
    const Message cause =
        overlap.black < overlap.loading
            ? Text("finding.overlap.earlier", "Black was already up when Loading opened, and its owner kept it up.")
            : Text("finding.overlap.later", "Black was raised past the guard while Loading was showing.");
    const Message message = Text("finding.overlap", "The player saw {cover}, with the Loading screen hidden under it.")
                                .with("cover", coverWords(Cover::Black, black.span.owner));
    record.report(FindingCode::BlackOverLoading, overlap.fromMs, message, cause, record.at(overlap.episode))
        .evidence = {black.opened, loading.opened};
}

} // namespace

bool mayBeAnothers(const PlayerRecord& record, const CoverFacts& cover, const EpisodeFacts& holder) {
    constexpr Millis withStartMs = 200;
    const Millis startMs =
        holder.announced ? holder.episode.startMs : holder.answeredMs.value_or(holder.episode.startMs);
    const std::vector<Evidence>& lines = holder.episode.evidence;
    const auto start = std::ranges::find(lines, EventKind::TeleportStarted, &Evidence::kind);
    const bool beforeStart = start != lines.end()
                                 ? cover.opened.eventIndex < start->eventIndex
                                 : holder.episode.requestedMs && record.saw(EventKind::TeleportStarted);
    return cover.ownerGuessed && (record.hasOthersBlack || beforeStart || holder.has(EventKind::SkillStarted) ||
                                  holder.has(EventKind::TransitionEntered) ||
                                  holder.episode.groundConfirmedMs.value_or(neverMs) < cover.span.fromMs ||
                                  holder.episode.movedMs.value_or(neverMs) < cover.span.fromMs ||
                                  std::abs(cover.span.fromMs - startMs) > withStartMs);
}

Message screenWords(const Episode& episode, Millis timeMs) {
    const MaskSpan* top = nullptr;
    for (const MaskSpan& span : episode.masks) {
        if (span.fromMs <= timeMs && timeMs < span.toMs.value_or(neverMs) && (!top || span.cover < top->cover)) {
            top = &span;
        }
    }
    if (top) {
        return coverWords(top->cover, top->owner);
    }
    if (episode.maskPath.value_or(MaskPath::Unknown) == MaskPath::Unknown) {
        return Text("screen.unknown", "a screen that the record does not describe");
    }
    return Text("screen.nothing", "the uncovered world");
}

void judgeCovers(PlayerRecord& record) {
    for (std::size_t index = 0; index < record.covers.size(); ++index) {
        const CoverFacts& cover = record.covers[index];
        const EpisodeFacts* holder = record.at(cover.holder);
        const bool settled = judgeLeak(record, cover) || cover.span.toMs || cover.reopenedAs ||
                             (record.simulated && !holder && hidLoading(record, index)) ||
                             judgeEndlessCover(record, index) || cover.lostSightMs;
        // An episode that is unfinished has a finding of its own, which names the cover.
        if (!settled && record.ended && (!holder || holder->episode.outcome != Outcome::Unfinished)) {
            const bool tells = record.proves(cover.closingKind());
            const Text words =
                tells ? Text("blind.still_up",
                             "It ends with {cover} still up, since {time}. Its lines do not tell whether it stayed up.")
                      : Text("blind.never_down", "It ends with {cover} still up, since {time}. No line ever takes such "
                                                 "a cover down, so it cannot tell whether this one stayed.");
            record.cannotTell(words.with("cover", coverWords(cover.span.cover, cover.span.owner))
                                  .with("time", clockText(cover.span.fromMs)),
                              tells ? std::vector<EventKind>() : std::vector{cover.closingKind()});
        }
    }
    for (const CoverOverlap& overlap : record.overlaps) {
        judgeOverlap(record, overlap);
    }
}

} // namespace waygate
