#include "editor/session/model/finding_table.h"
#include "editor/session/reproduce/scenario_draft.h"

namespace waygate {
namespace {

using Members = std::vector<const Episode*>;

/// Longer than any reproduction lasts.
constexpr Millis endlessLoadMs = 3'600'000;
/// An answer later than this was held back, or its request was lost.
constexpr Millis slowestRoundTripMs = 1000;

/// The episode with the teleports that it superseded and those that superseded it, in order.
Members chainOf(const Report& report, const Episode& subject) {
    Members chain;
    for (const Episode& episode : report.episodes) {
        if (episode.source != subject.source || episode.kind != Mover::Teleport || episode.cameToNothing()) {
            continue;
        }
        if (!chain.empty() && chain.back()->outcome != Outcome::Superseded) {
            if (std::ranges::count(chain, &subject) > 0) {
                break;
            }
            chain.clear();
        }
        chain.push_back(&episode);
    }
    return chain;
}

Members partyOf(ScenarioDraft& draft, const Episode& episode) {
    Members members{&episode};
    for (const std::string& name : episode.party ? episode.party->members : std::vector<std::string>()) {
        const Episode* nearest = nullptr;
        for (const Episode& other : draft.report.episodes) {
            const bool together = other.player == name && other.party && other.party->members == episode.party->members;
            if (together && (!nearest || std::abs(other.startMs - episode.startMs) <
                                             std::abs(nearest->startMs - episode.startMs))) {
                nearest = &other;
            }
        }
        if (!nearest) {
            draft.assume(Text("reproduce.member", "There is no record of {player}, who is left out of the party.")
                             .with("player", name));
        } else if (nearest->source != episode.source) {
            members.push_back(nearest);
        }
    }
    return members;
}

Millis latencyMsOf(ScenarioDraft& draft, const Episode& episode) {
    const Event* answer = draft.eventOf(episode, EventKind::TeleportAnswered);
    const LoadDoneRecord& loadDone = episode.loadDone;
    Millis roundTripMs = answer && episode.requestedMs ? answer->timeMs - *episode.requestedMs : neverMs;
    if (loadDone.answeredMs && !loadDone.sentMs.empty() && *loadDone.answeredMs >= loadDone.sentMs.back()) {
        roundTripMs = std::min(roundTripMs, *loadDone.answeredMs - loadDone.sentMs.back());
    }
    if (roundTripMs <= slowestRoundTripMs) {
        return roundTripMs / 2;
    }
    draft.assume(Text("reproduce.latency", "The record shows no round trip, so the latency is {ms} ms.")
                     .with("ms", draft.scenario.latencyMs));
    return draft.scenario.latencyMs;
}

/// The level's known landing place that is farthest from the player, so that it has to stream in.
Vec3 farthestLanding(const ScenarioDraft& draft, const Level& level, Vec3 from) {
    Vec3 farthest = standingAtBorn(level, draft.constants);
    for (const Level& home : draft.project.levels) {
        for (const Node& node : home.nodes) {
            const bool landsHere =
                node.target && (node.target->level.empty() ? home.id : node.target->level) == level.id;
            if (landsHere && distanceCm(node.target->position, from) > distanceCm(farthest, from)) {
                farthest = node.target->position;
            }
        }
    }
    return farthest;
}

void chooseTarget(ScenarioDraft& draft, const Episode& episode, Vec3 from, steps::Teleport& order) {
    const auto [home, node] = draft.nodeOf(episode);
    const Level* level = findById(draft.project.levels, episode.level);
    if (episode.target && (level || episode.level.empty())) {
        order.level = episode.level;
        order.position = *episode.target;
        order.yawDeg = episode.yawDeg.value_or(0);
    } else if (node && node->target) {
        order.level = node->target->level.empty() ? home->id : node->target->level;
        order.position = node->target->position;
        order.yawDeg = node->target->yawDeg;
    } else {
        level = level ? level : findById(draft.project.levels, draft.scenario.level);
        order.level = level->id;
        order.position = farthestLanding(draft, *level, from);
        draft.assume(
            Text("reproduce.target", "The record gives no target in this project, so the teleport goes to {position}.")
                .with("position", order.position));
    }
}

void chooseWay(ScenarioDraft& draft, const Episode& episode, steps::Teleport& order) {
    const Node* node = draft.nodeOf(episode).second;
    order.showInfo = node ? node->showInfo : ShowInfo{};
    const bool forced = episode.flow ? episode.flow == Flow::V2 : node && node->flow == FlowChoice::V2;
    order.flow = forced ? FlowChoice::V2 : FlowChoice::Auto;
    if (const Event* started = draft.eventOf(episode, EventKind::TeleportStarted);
        started && started->find(Field::Enter)) {
        order.showInfo = {started->word<ShowType>(Field::Leave), started->word<ShowType>(Field::Enter)};
    } else if (episode.flow == Flow::Fade ||
               (!episode.flow && !node && episode.maskPath == MaskPath::BlackScreen && episode.sequences.empty())) {
        order.showInfo = {ShowType::Fade, ShowType::Fade};
    }
    order.reason = episode.reason.empty() && node ? std::string(reasonOf(*node)) : episode.reason;
    if (findReason(draft.project, order.reason)) {
        return;
    }
    const bool heavy = episode.flow ? episode.flow == Flow::Fly
                                    : episode.maskPath == MaskPath::UiLoading || !episode.sequences.empty();
    const auto fitting = std::ranges::find(draft.project.reasons, heavy, &Reason::asksForBlack);
    order.reason = fitting == draft.project.reasons.end() ? fallbackReasonName : fitting->name;
    draft.assume(
        Text("reproduce.reason", "The record gives no reason that this project knows, so {reason} stands in for it.")
            .with("reason", order.reason));
}

/// Sets the constants under which the runtime covers the teleport as the game did.
void matchCovering(ScenarioDraft& draft, const Episode& episode, const steps::Teleport& order, double distanceM) {
    MaskConstants& masks = draft.constants.masks;
    const MaskConstants before = masks;
    const MaskPath path = episode.maskPath.value_or(MaskPath::Unknown);
    const bool flewBehindBlack = path == MaskPath::BlackScreen && order.showInfo.enter != ShowType::Fade &&
                                 order.flow != FlowChoice::V2 && !episode.sequences.empty() &&
                                 !draft.eventOf(episode, EventKind::LoadingTimedOut);
    if (path == MaskPath::UiLoading || (path == MaskPath::Unmasked && episode.movedMs)) {
        masks.useSystemLoadingForTransition = masks.disableUiLoadingForTransition = false;
    } else if ((path == MaskPath::SeamlessMask || flewBehindBlack) && !masks.disableUiLoadingForTransition) {
        masks.useSystemLoadingForTransition = true;
    }
    if (path == MaskPath::PromotedLoading && distanceM <= masks.promoteDistanceM) {
        masks.promoteDistanceM = std::floor(distanceM / 2);
    } else if ((path == MaskPath::Unmasked || path == MaskPath::SeamlessMask) && episode.flow != Flow::Fly &&
               episode.flow != Flow::Fade && distanceM > masks.promoteDistanceM) {
        masks.promoteDistanceM = std::ceil(distanceM * 2);
    }
    if (masks != before) {
        draft.assume(
            Text("reproduce.masks",
                 "The game's mask constants seem to differ from the project's, so the scenario sets its own."));
    }
}

void matchRelease(ScenarioDraft& draft, const Episode& episode) {
    if (draft.hasFinding(episode, specOf(FindingCode::ReleasedWithoutGround).name)) {
        constexpr std::int64_t oldClientTries = 20;
        constexpr std::int64_t mostTries = 100000;
        const Event* gaveUp = draft.eventOf(episode, EventKind::ProbeGaveUp);
        const std::int64_t tries = (gaveUp ? gaveUp->integer(Field::Tries) : std::nullopt).value_or(oldClientTries);
        draft.constants.groundProbe.releaseAfterTries = static_cast<int>(std::clamp<std::int64_t>(tries, 1, mostTries));
        draft.assume(
            Text("reproduce.tries", "The game let go without ground, so the probe gives up after {tries} tries.")
                .with("tries", tries));
    }
    if (draft.hasFinding(episode, specOf(FindingCode::OutOfStep).name)) {
        draft.constants.loadDone.hold = LoadDoneHold::Never;
        draft.assume(Text("reproduce.hold", "The game did not hold the party together, so load_done.hold is never."));
    }
}

/// How long the target's cells took. `settledMs` is when the last teleport of the chain found ground.
std::optional<Millis> cellLoadMsOf(ScenarioDraft& draft, const Episode& episode, std::optional<Millis> settledMs) {
    if (draft.hasFinding(episode, specOf(FindingCode::ReleasedWithoutGround).name)) {
        draft.assume(Text("reproduce.late_ground", "The record does not say when the ground came, so it comes a second "
                                                   "after the teleport, or after the fall that followed."));
        const auto fall = std::ranges::find_if(
            draft.report.episodes, [&](const Episode& later) { return draft.teleportThatDropped(later) == &episode; });
        const Episode& last = fall == draft.report.episodes.end() ? episode : *fall;
        draft.include(last);
        constexpr Millis lateMs = 1000;
        return last.endMs ? std::min(*last.endMs - episode.startMs + lateMs, endlessLoadMs) : endlessLoadMs;
    }
    const Event* streamed = draft.eventOf(episode, EventKind::StreamingFinished);
    std::optional<Millis> readyMs = streamed ? streamed->timeMs : episode.groundConfirmedMs;
    if (!readyMs && !draft.tells(episode.source, EventKind::GroundConfirmed)) {
        readyMs = episode.outcome == Outcome::Completed ? episode.endMs : std::nullopt;
        draft.assume(
            Text("reproduce.wait",
                 "The record does not say when the ground was confirmed, so the whole teleport counts as streaming."));
    }
    readyMs = readyMs || episode.outcome != Outcome::Superseded ? readyMs : settledMs;
    if (!readyMs) {
        return episode.outcome == Outcome::Unknown ? std::nullopt : std::optional(endlessLoadMs);
    }
    return std::clamp<Millis>(*readyMs - episode.movedMs.value_or(episode.startMs), 0, endlessLoadMs);
}

void matchWaits(ScenarioDraft& draft, const Episode& episode, Millis atMs, std::optional<Millis> settledMs) {
    steps::Timing timing{.cellLoadMs = cellLoadMsOf(draft, episode, settledMs)};
    if (const Event* left = draft.eventOf(episode, EventKind::WorldSwitchStarted)) {
        if (const Event* entered = draft.eventOf(episode, EventKind::LevelEntered)) {
            timing.levelLoadMs = std::clamp<Millis>(entered->timeMs - left->timeMs, 0, endlessLoadMs);
        } else if (episode.outcome == Outcome::Unfinished) {
            draft.step(episode, left->timeMs, steps::Hang{HostTask::Streaming});
        }
    }
    if (timing != steps::Timing{}) {
        draft.step(episode, atMs, timing);
    }
}

void matchHangs(ScenarioDraft& draft, const Episode& episode, Millis atMs) {
    int sequenceTimeouts = 0;
    for (const Evidence& evidence : episode.evidence) {
        const std::string_view name = draft.recording.events[evidence.eventIndex].text(Field::Name);
        if (evidence.kind == EventKind::SequenceTimedOut) {
            draft.step(episode, atMs, steps::Hang{sequenceTimeouts++ == 0 ? HostTask::Seq3 : HostTask::SequenceStop});
        } else if (evidence.kind == EventKind::LoadingTimedOut) {
            const bool closing = name.empty() ? episode.movedMs.value_or(neverMs) < evidence.timeMs : name == "close";
            draft.step(episode, atMs, steps::Hang{closing ? HostTask::LoadingClose : HostTask::LoadingOpen});
        } else if (evidence.kind == EventKind::NetworkFailure) {
            draft.step(episode, evidence.timeMs, steps::Disconnect{});
        }
    }
    if (episode.flow == Flow::V2 && episode.outcome == Outcome::Aborted && episode.durationMs() == 0) {
        draft.step(episode, atMs, steps::Hang{HostTask::Black});
    }
}

void matchLosses(ScenarioDraft& draft, const Episode& episode, Millis atMs) {
    const LoadDoneRecord& loadDone = episode.loadDone;
    if (loadDone.sentMs.empty() ||
        (!loadDone.answeredMs && !draft.tells(episode.source, EventKind::LoadDoneAnswered))) {
        return;
    }
    const Millis partyReadyMs = loadDone.sentMs.front() + (episode.party ? episode.party->waitedMs : 0);
    const Millis settledMs = loadDone.answeredMs.value_or(loadDone.gaveUpMs.value_or(loadDone.sentMs.back()));
    if (settledMs - partyReadyMs <= slowestRoundTripMs) {
        return;
    }
    const int lost = static_cast<int>(loadDone.sentMs.size()) - (loadDone.answeredMs ? 1 : 0);
    if (lost > 0) {
        // In a party, a lost LoadDone would hold the others up too, whose own records say whether it did.
        draft.step(episode, atMs,
                   steps::Drop{episode.party ? LinkMessage::LoadDoneAnswer : LinkMessage::LoadDone, lost});
        draft.assume(
            Text("reproduce.loss", "A client cannot tell a lost LoadDone from a lost answer or a slow server."));
    }
    if (const Millis lateMs = settledMs - loadDone.sentMs.back(); loadDone.answeredMs && lateMs > slowestRoundTripMs) {
        draft.step(episode, atMs, steps::Delay{LinkMessage::LoadDoneAnswer, 1, lateMs - 2 * draft.scenario.latencyMs});
    }
}

void matchOtherOwners(ScenarioDraft& draft, const Episode& episode, Millis atMs) {
    for (const MaskSpan& span : episode.masks) {
        if (span.cover != Cover::Black || enumNamed<Mover>(span.owner)) {
            continue;
        }
        const std::string owner = span.owner.empty() ? "unknown" : span.owner;
        draft.step(episode, std::max(span.fromMs, atMs - draft.scenario.tickMs), steps::AddBlack{owner});
        if (span.toMs) {
            draft.step(episode, *span.toMs, steps::RemoveBlack{owner});
        }
    }
}

Status draftFailedRequest(ScenarioDraft& draft, const Episode& episode) {
    const Node* node = draft.nodeOf(episode).second;
    if (!node) {
        return Error{Text("reproduce.no_node", "no node of this project has the request's teleportId")};
    }
    if (episode.outcome == Outcome::Refused) {
        draft.step(episode, episode.startMs, steps::Refuse{static_cast<int>(episode.retcode.value_or(1))});
    } else {
        const bool answered = draft.eventOf(episode, EventKind::TeleportAnswered) != nullptr;
        draft.step(episode, episode.startMs,
                   steps::Drop{answered ? LinkMessage::Notice : LinkMessage::TeleportRequest});
    }
    draft.step(episode, episode.startMs, steps::UseNode{node->id});
    return Done{};
}

} // namespace

Status draftTeleport(ScenarioDraft& draft, const Episode& episode) {
    const Members chain = episode.cameToNothing() ? Members{&episode} : chainOf(draft.report, episode);
    const Level& level = draft.startIn(*chain.front());
    draft.scenario.latencyMs = latencyMsOf(draft, episode);
    if (episode.cameToNothing()) {
        return draftFailedRequest(draft, episode);
    }
    for (const Episode* link : chain) {
        const Members party = partyOf(draft, *link);
        const Millis atMs = link->startMs - draft.scenario.latencyMs;
        for (const Episode* member : party) {
            ScenarioPlayer& player = draft.playerOf(*member);
            player.position = player.position ? player.position : member->from;
            matchWaits(draft, *member, atMs, chain.back()->groundConfirmedMs);
            matchHangs(draft, *member, atMs);
            matchLosses(draft, *member, atMs);
            matchOtherOwners(draft, *member, atMs);
            matchRelease(draft, *member);
            draft.include(*member);
        }
        const Vec3 from = link->from.value_or(standingAtBorn(level, draft.constants));
        steps::Teleport order;
        chooseTarget(draft, *link, from, order);
        chooseWay(draft, *link, order);
        if (link == chain.front()) {
            matchCovering(draft, *link, order, distanceCm(from, order.position) / 100);
        }
        draft.partyStep(party, atMs, std::move(order));
    }
    return Done{};
}

} // namespace waygate
