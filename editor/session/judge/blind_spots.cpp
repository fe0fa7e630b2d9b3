#include "editor/session/judge/judges.h"

#include <algorithm>

namespace waygate {

namespace {

/// The owner of a black that goes up during a teleport, if no line ever calls one the teleport's own.
std::string_view likelyNameForTeleport(const PlayerRecord& record) {
    const auto isTeleports = [](const CoverFacts& cover) {
        return cover.span.cover == Cover::Black && cover.span.owner == nameOf(Mover::Teleport);
    };
    if (std::ranges::any_of(record.covers, isTeleports)) {
        return {};
    }
    for (const EpisodeFacts& facts : record.episodes) {
        const Episode& episode = facts.episode;
        for (const MaskSpan& span : episode.masks) {
            if (episode.kind == Mover::Teleport && episode.maskPath == MaskPath::Unmasked &&
                span.cover == Cover::Black && span.fromMs >= episode.startMs && !enumNamed<Mover>(span.owner)) {
                return span.owner;
            }
        }
    }
    return {};
}

} // namespace

void listBlindSpots(const PlayerRecord& record, std::vector<BlindSpot>& blindSpots) {
    using enum EventKind;
    if (record.complete()) {
        return;
    }
    const auto unlessSeen = [&](std::vector<EventKind> rules, Text text) {
        if (std::ranges::none_of(rules, [&](EventKind kind) { return record.saw(kind); })) {
            blindSpots.push_back({record.source, text, std::move(rules)});
        }
    };
    const auto hasEpisode = [&](Mover kind) {
        return std::ranges::any_of(record.episodes,
                                   [&](const EpisodeFacts& facts) { return facts.episode.kind == kind; });
    };

    if (hasEpisode(Mover::Teleport)) {
        unlessSeen({LoadingPromoted, LoadingOpened, BlackOpened, SeamlessMaskOpened, BlackSkipped},
                   Text("blind.covers", "It cannot tell how a teleport was covered."));
        unlessSeen(
            {TeleportStarted},
            Text("blind.start", "It cannot tell when a teleport started, and may miss those that the server began."));
        unlessSeen({TeleportFinished}, Text("blind.end", "It cannot tell whether or when a teleport ended."));
        unlessSeen({GroundConfirmed},
                   Text("blind.ground", "It cannot tell whether a player was let go without ground."));
        unlessSeen({LoadDoneSent}, Text("blind.load_done", "It cannot tell whether LoadDone was sent."));
    } else {
        unlessSeen({TeleportRequested, TeleportStarted},
                   Text("blind.teleports", "No line is known as a teleport's: there was none, the game words it "
                                           "differently, or its log category is switched off."));
    }
    if (const std::string_view owner = likelyNameForTeleport(record); !owner.empty()) {
        blindSpots.push_back(
            {record.source,
             Text("blind.owner", "It cannot tell whether the black screen of \"{owner}\" is the teleport's own. If it "
                                 "is, map that name to teleport under the rule's owners.")
                 .with("owner", owner)});
    }
    if (record.saw(LoadDoneSent)) {
        unlessSeen({LoadDoneAnswered}, Text("blind.answer", "It cannot tell whether the server answered LoadDone."));
    }
    if (record.saw(BlackOpened)) {
        unlessSeen({BlackClosed}, Text("blind.black", "It cannot tell whether the black screen came down."));
    }
    if (record.saw(LoadingOpened) || record.saw(LoadingPromoted)) {
        unlessSeen({LoadingClosed}, Text("blind.loading", "It cannot tell whether the Loading screen came down."));
    }
    if (record.saw(SeamlessMaskOpened)) {
        unlessSeen({SeamlessMaskClosed}, Text("blind.seamless", "It cannot tell whether the seamless mask came down."));
    }
    if (hasEpisode(Mover::Reborn)) {
        unlessSeen({RebornFinished}, Text("blind.reborn", "It cannot tell whether or where a rescue ended."));
        unlessSeen({GroundTouched},
                   Text("blind.loop", "It cannot tell a loop of rescues from several separate falls."));
    }
    if (record.episodes.empty()) {
        unlessSeen({MapLoadStarted, SeamlessTravelStarted},
                   Text("blind.travel", "No map travel shows either, which needs the engine's LogLoad and LogWorld "
                                        "categories at the verbosity Log."));
    }
}

} // namespace waygate
