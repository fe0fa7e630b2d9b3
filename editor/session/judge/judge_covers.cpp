#include "editor/session/judge/judges.h"
#include "editor/session/model/verdict.h"

#include <algorithm>

namespace waygate {
namespace {

void judgeLeak(PlayerRecord& record, const CoverFacts& cover) {
    const EpisodeFacts* holder = record.at(cover.holder);
    if (!holder || !holder->endKnown() || !record.tells(closingKindOf(cover.span.cover))) {
        return;
    }
    const Millis dueMs = std::max(*holder->episode.endMs, cover.span.fromMs);
    const Millis lateMs = cover.span.toMs.value_or(record.nowMs()) - dueMs;
    if (cover.span.toMs ? lateMs <= graceMs : lateMs < graceMs) {
        return;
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
}

void judgeOverlap(PlayerRecord& record, const CoverOverlap& overlap) {
    const CoverFacts& black = record.covers[overlap.black];
    const CoverFacts& loading = record.covers[overlap.loading];
    const bool blackFirst = overlap.black < overlap.loading;
    const Millis untilMs = std::min(black.span.toMs.value_or(neverMs), loading.span.toMs.value_or(neverMs));
    if (!record.tells(closingKindOf(blackFirst ? Cover::Black : Cover::Loading)) ||
        untilMs <= overlap.fromMs + record.frameMs()) {
        return;
    }
    const Message cause =
        blackFirst
            ? Text("finding.overlap.earlier", "Black was already up when Loading opened, and its owner kept it up.")
            : Text("finding.overlap.later", "Black was raised past the guard while Loading was showing.");
    const Message message = Text("finding.overlap", "The player saw {cover}, with the Loading screen hidden under it.")
                                .with("cover", coverWords(Cover::Black, black.span.owner));
    record.report(FindingCode::BlackOverLoading, overlap.fromMs, message, cause, record.at(overlap.episode))
        .evidence = {black.opened, loading.opened};
}

} // namespace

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
    for (const CoverFacts& cover : record.covers) {
        judgeLeak(record, cover);
    }
    for (const CoverOverlap& overlap : record.overlaps) {
        judgeOverlap(record, overlap);
    }
}

} // namespace waygate
