#include "editor/session/model/verdict.h"

#include "editor/session/model/finding_table.h"
#include "editor/session/model/terms.h"

#include <algorithm>
#include <set>

namespace waygate {
namespace {

Message maskSpanWords(const MaskSpan& span) {
    const Message cover = coverWords(span.cover, span.owner);
    if (!span.toMs) {
        return Text("verdict.cover.open", "{cover}, which is not seen to come down").with("cover", cover);
    }
    return Text("verdict.cover.timed", "{cover} for {time}")
        .with("cover", cover)
        .with("time", durationWords(*span.toMs - span.fromMs));
}

bool everSeen(const MaskSpan& span) {
    return span.toMs != span.fromMs;
}

/// "behind the Loading screen for 2 s"
Message coveringWords(const Episode& episode) {
    const MaskSpan* first = nullptr;
    const MaskSpan* last = nullptr;
    for (const MaskSpan& span : episode.masks) {
        if (span.own && everSeen(span)) {
            first = first ? first : &span;
            last = &span;
        }
    }
    if (first != last) {
        return Text("verdict.behind.two", "behind {first} and then {last}")
            .with("first", maskSpanWords(*first))
            .with("last", maskSpanWords(*last));
    }
    if (first) {
        return (episode.maskPath == MaskPath::PromotedLoading ? Text("verdict.behind.promoted", "promoted to {cover}")
                                                              : Text("verdict.behind.one", "behind {cover}"))
            .with("cover", maskSpanWords(*first));
    }
    switch (episode.maskPath.value_or(MaskPath::Unknown)) {
    case MaskPath::Unmasked: return Text("verdict.behind.nothing", "with no cover of its own");
    case MaskPath::BlackSkipped:
        return Text("verdict.behind.skipped", "with its black skipped because Loading was showing");
    case MaskPath::Unknown: return Text("verdict.behind.unknown", "with no line to tell how it was covered");
    default: return Text("verdict.behind.unseen", "with a cover that came down in the same tick");
    }
}

Message otherOwnersWords(const Episode& episode) {
    const auto other =
        std::ranges::find_if(episode.masks, [](const MaskSpan& span) { return !span.own && everSeen(span); });
    return other == episode.masks.end()
               ? Message()
               : Text("verdict.other_owner", "The player also saw {cover}.").with("cover", maskSpanWords(*other));
}

Message partyWords(const Episode& episode) {
    if (!episode.party || episode.party->heldUpBy.empty()) {
        return {};
    }
    const PartyRecord& party = *episode.party;
    if (party.heldUpBy == episode.player) {
        return party.inferred ? Text("verdict.party.self_inferred", "By the timing, this player held the party up.")
                              : Text("verdict.party.self", "This player held the party up.");
    }
    return (party.inferred ? Text("verdict.party.inferred", "By the timing, {player} held the party up for {time}.")
                           : Text("verdict.party", "{player} held the party up for {time}."))
        .with("player", party.heldUpBy)
        .with("time", durationWords(party.waitedMs));
}

Message teleportWords(const Episode& episode) {
    switch (episode.outcome) {
    case Outcome::Completed: return Text("verdict.teleport.completed", "The teleport took {time}, {covering}.");
    case Outcome::Superseded:
        return Text("verdict.teleport.superseded", "A newer teleport took over after {time}, {covering}.");
    case Outcome::Aborted:
        return Text("verdict.teleport.aborted", "The teleport was called off after {time}, {covering}.");
    case Outcome::Refused:
        return episode.retcode ? Text("verdict.teleport.retcode",
                                      "The server refused the request with retcode {retcode}, so nothing moved.")
                                     .with("retcode", *episode.retcode)
                               : Text("verdict.teleport.refused", "The server refused the request, so nothing moved.");
    case Outcome::Failed:
        return Text("verdict.teleport.failed",
                    "The request was given up after {time} with no teleport, so nothing moved.");
    case Outcome::Unfinished:
        return Text("verdict.teleport.unfinished", "The teleport was still under way at the record's end, {covering}.");
    case Outcome::Unknown: break;
    }
    return Text("verdict.teleport.unknown", "A teleport began, {covering}, and the record does not show its end.");
}

Message rebornPlaceWords(std::optional<RebornSource> source) {
    if (source == RebornSource::Recorded) {
        return Text("verdict.place.recorded", "the last safe point");
    }
    if (source == RebornSource::Server) {
        return Text("verdict.place.server", "the server's point");
    }
    return source ? Text("verdict.place.born", "the level's born point")
                  : Text("verdict.place.unknown", "a safe point");
}

Message rebornWords(const Episode& episode) {
    Message what =
        Text("verdict.reborn.unknown", "The player fell and a reborn began; the record does not show its end.");
    if (episode.outcome == Outcome::Completed) {
        what = Text("verdict.reborn.completed", "The player fell and was reborn at {place}, {covering}.")
                   .with("place", rebornPlaceWords(episode.rebornSource))
                   .with("covering", coveringWords(episode));
    } else if (episode.outcome == Outcome::Aborted) {
        what = Text("verdict.reborn.aborted", "The player fell, and a teleport or a travel took the reborn's place.");
    }
    return inSequence(what, episode.sinceTeleportMs ? Text("verdict.reborn.after_teleport",
                                                           "A teleport {time} earlier may have caused the fall.")
                                                          .with("time", durationWords(*episode.sinceTeleportMs))
                                                    : Text("verdict.reborn.alone", "No teleport led to it."));
}

Message travelWords(const Episode& episode) {
    const Message travel = episode.mode == TravelMode::Seamless
                               ? Text("verdict.travel.seamless", "The seamless travel to {map}")
                               : Text("verdict.travel.hard", "The hard travel to {map}");
    Message sentence = Text("verdict.travel.unknown", "{travel} began, and the record does not show its end.");
    if (episode.outcome == Outcome::Completed) {
        sentence = Text("verdict.travel.completed", "{travel} took {time}.");
    } else if (episode.outcome == Outcome::Failed) {
        sentence = Text("verdict.travel.failed", "{travel} failed after {time}.");
    } else if (episode.outcome == Outcome::Superseded) {
        sentence = Text("verdict.travel.superseded", "{travel} gave way to another after {time}.");
    }
    return sentence.with("travel", travel.with("map", episode.map));
}

Message blinkWords(const Episode& episode) {
    if (episode.outcome == Outcome::Completed) {
        return Text("verdict.blink.completed",
                    "A combat skill displaced the player; no server and no cover took part.");
    }
    return episode.outcome == Outcome::Refused
               ? Text("verdict.blink.refused", "A combat skill's displacement was refused, because it led over a void.")
               : Text("verdict.blink.cut", "A combat skill began to displace the player, and did not finish.");
}

} // namespace

Message durationWords(Millis durationMs) {
    constexpr Millis secondMs = 1000;
    constexpr Millis minuteMs = 60 * secondMs;
    if (std::abs(durationMs) < secondMs) {
        return Text("duration.ms", "{ms} ms").with("ms", durationMs);
    }
    if (durationMs < 2 * minuteMs) {
        return Text("duration.s", "{s} s").with("s", std::round(static_cast<double>(durationMs) / 10) / 100);
    }
    return Text("duration.min", "{min} min {s} s")
        .with("min", durationMs / minuteMs)
        .with("s", durationMs % minuteMs / secondMs);
}

Message coverWords(Cover cover, std::string_view owner) {
    if (cover != Cover::Black) {
        return cover == Cover::Loading ? Text("cover.loading", "the Loading screen")
                                       : Text("cover.seamless", "the seamless mask");
    }
    if (owner == nameOf(Mover::Teleport)) {
        return Text("cover.black.teleport", "the teleport's black screen");
    }
    if (owner == nameOf(Mover::Reborn)) {
        return Text("cover.black.reborn", "the reborn's black screen");
    }
    return owner.empty() ? Text("cover.black.unknown", "a black screen of unknown owner")
                         : Text("cover.black.owner", "the black screen of \"{owner}\"").with("owner", owner);
}

Message verdictOf(const Episode& episode) {
    const Message time = durationWords(episode.durationMs().value_or(0));
    if (episode.crashed) {
        return Text("verdict.crashed", "The game crashed {time} into this {kind}.")
            .with("time", time)
            .with("kind", termFor(nameOf(episode.kind)));
    }
    switch (episode.kind) {
    case Mover::Teleport:
        return inSequence(teleportWords(episode).with("time", time).with("covering", coveringWords(episode)),
                          inSequence(otherOwnersWords(episode),
                                     inSequence(partyWords(episode), episode.party ? episode.party->why : Message())));
    case Mover::Reborn: return rebornWords(episode);
    case Mover::Join:
        return Text("verdict.join", "The attempt to join another machine's game failed after {time}.")
            .with("time", time);
    case Mover::Travel: return travelWords(episode).with("time", time);
    case Mover::Blink: return blinkWords(episode);
    case Mover::Move: break;
    }
    return Text("verdict.move", "Another system wrote the player's position, with no cover and no check for ground.");
}

Message inSequence(const Message& first, const Message& second) {
    if (first.empty() || second.empty()) {
        return first.empty() ? second : first;
    }
    return Text("verdict.sentences", "{first} {second}").with("first", first).with("second", second);
}

bool isAboutSessions(const Report& report) {
    return !report.sources.empty() && !report.exploration;
}

Conclusion conclusionOf(const Report& report) {
    const auto isFault = [](const Finding& finding) {
        const std::optional<FindingCode> code = findingCodeNamed(finding.code);
        return !code || specOf(*code).subject == FindingSubject::Game;
    };
    const auto isJudged = [](const Episode& episode) {
        return episode.outcome != Outcome::Unknown && episode.outcome != Outcome::Unfinished;
    };
    return std::ranges::any_of(report.findings, isFault)    ? Conclusion::Fault
           : std::ranges::any_of(report.episodes, isJudged) ? Conclusion::NothingFound
                                                            : Conclusion::NotJudged;
}

Message headlineOf(const Report& report) {
    if (!report.summary.empty()) {
        return report.summary;
    }
    const auto counted = [&](const Message& words) {
        return words.with("episodes", report.episodes.size())
            .with("errors", report.count(Severity::Error))
            .with("warnings", report.count(Severity::Warning));
    };
    if (report.exploration) {
        return counted(Text("headline.explored", "Sessions explored: {runs}. Broken promises: {errors}.")
                           .with("runs", report.exploration->runs));
    }
    if (!isAboutSessions(report)) {
        return counted(Text("headline.findings", "Errors: {errors}. Warnings: {warnings}."));
    }
    const Message counts =
        counted(Text("headline.episodes", "Episodes: {episodes}. Errors: {errors}. Warnings: {warnings}."));
    switch (conclusionOf(report)) {
    case Conclusion::Fault: return inSequence(Text("headline.fault", "A fault was found."), counts);
    case Conclusion::NothingFound:
        return inSequence(Text("headline.nothing_found", "Nothing was found in what could be judged."), counts);
    case Conclusion::NotJudged: break;
    }
    return inSequence(
        Text("headline.not_judged", "Nothing could be judged."),
        report.episodes.empty()
            ? Text("headline.no_evidence", "No evidence: the record shows no teleport, reborn or travel.")
            : counted(Text("headline.no_end", "The record shows the end of none of its episodes ({episodes}).")));
}

Expectation expectationOf(const std::vector<std::string>& expectedCodes, const Report& report) {
    const std::set<std::string> expected(expectedCodes.begin(), expectedCodes.end());
    std::set<std::string> found;
    std::ranges::transform(report.findings, std::inserter(found, found.end()), &Finding::code);
    if (found == expected) {
        return {true, Text("run.as_expected", "The findings are those that the scenario expects.")};
    }
    const auto listed = [](const std::set<std::string>& codes) {
        std::string list;
        for (const std::string& code : codes) {
            list.append(list.empty() ? "" : ", ").append(code);
        }
        return list;
    };
    return {false, Text("run.unexpected", "The scenario expects the findings [{expected}], but the run has [{found}].")
                       .with("expected", listed(expected))
                       .with("found", listed(found))};
}

} // namespace waygate
