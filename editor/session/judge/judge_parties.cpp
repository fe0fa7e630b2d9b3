#include "editor/base/map_names.h"
#include "editor/session/judge/coincidence.h"
#include "editor/session/judge/judges.h"
#include "editor/session/model/verdict.h"

#include <algorithm>

namespace waygate {
namespace {

/// The server lets a party go on as it sends one member a newer notice, which may reach that member much later.
constexpr Millis lateNoticeMs = 15000;

struct Member {
    PlayerRecord* record;
    EpisodeFacts* facts;

    [[nodiscard]] const Episode& episode() const { return facts->episode; }
    [[nodiscard]] Destination destination() const { return {episode().level, episode().target, episode().teleportId}; }
    [[nodiscard]] std::optional<Millis> readyMs() const {
        const std::vector<Millis>& sentMs = episode().loadDone.sentMs;
        return sentMs.empty() ? episode().groundConfirmedMs : sentMs.front();
    }
    /// A travel calls a teleport off, whether or not a line says so.
    [[nodiscard]] Millis travelledMs() const {
        const std::deque<EpisodeFacts>& episodes = record->episodes;
        for (std::size_t next = facts->index + 1; next < episodes.size() && !facts->endKnown(); ++next) {
            const Episode& later = episodes[next].episode;
            if (later.startMs > episode().endMs.value_or(neverMs)) {
                break;
            }
            if (later.kind == Mover::Travel && later.startMs >= episode().startMs) {
                return later.startMs;
            }
        }
        return neverMs;
    }
    /// When it stopped holding the others up without becoming ready, or neverMs.
    [[nodiscard]] Millis droppedOutMs() const {
        const auto disconnect = std::ranges::lower_bound(record->disconnectsMs, episode().startMs);
        const bool cutShort = episode().endMs && episode().outcome != Outcome::Completed;
        return std::min({disconnect == record->disconnectsMs.end() ? neverMs : *disconnect,
                         cutShort ? *episode().endMs : neverMs, episode().loadDone.cancelledMs.value_or(neverMs),
                         travelledMs()});
    }
};

using Party = std::vector<Member>;

/// Whether something soon after the member's teleport shows that the server had a reason to stop waiting for it.
bool releasedByServer(const Member& member, Millis untilMs) {
    if (member.droppedOutMs() <= std::max(untilMs, member.readyMs().value_or(neverMs - 1))) {
        return true;
    }
    const std::deque<EpisodeFacts>& episodes = member.record->episodes;
    for (std::size_t next = member.facts->index + 1; next < episodes.size(); ++next) {
        const Episode& episode = episodes[next].episode;
        if (episode.kind == Mover::Teleport || episode.kind == Mover::Travel) {
            // A gap in the versions shows a notice that never arrived.
            const bool skipped =
                member.facts->version && episodes[next].version && *episodes[next].version - 1 > *member.facts->version;
            return skipped || episode.requestedMs.value_or(episode.startMs) <= untilMs;
        }
    }
    return false;
}

/// The others see a member's mirror move when the server sends it a newer notice, even if that notice is lost.
bool mirrorMovedOn(const Member& slow, const Member& witness, Millis untilMs) {
    return std::ranges::any_of(witness.record->mirrorMoves, [&](const auto& move) {
        return move.first == slow.episode().player && move.second.timeMs > witness.episode().startMs + sharedMomentMs &&
               move.second.timeMs <= untilMs;
    });
}

bool leftBehind(const Member& slow, const Member& fast, Millis wentOnMs) {
    const bool answered = fast.episode().loadDone.answeredMs.value_or(neverMs) <= wentOnMs;
    const Millis slackMs = !answered && slow.record->complete() && fast.record->complete() ? 0 : sharedMomentMs;
    const bool tellsReadiness =
        slow.record->proves(EventKind::LoadDoneSent) || slow.record->proves(EventKind::GroundConfirmed);
    if (!tellsReadiness || slow.readyMs().value_or(slow.record->nowMs()) <= wentOnMs + slackMs ||
        slow.droppedOutMs() <= wentOnMs + slackMs) {
        return false;
    }
    return (!answered && fast.record->proves(EventKind::LoadDoneAnswered)) ||
           !(releasedByServer(slow, wentOnMs + lateNoticeMs) || mirrorMovedOn(slow, fast, wentOnMs + lateNoticeMs));
}

void judgeStep(const Party& party, const Member& fast) {
    const Episode& episode = fast.episode();
    const bool completed = episode.outcome == Outcome::Completed;
    const std::optional<Millis> wentOnMs = episode.unlockedMs || !completed ? episode.unlockedMs : episode.endMs;
    if (!wentOnMs || fast.facts->idleAtStart(*wentOnMs) || fast.droppedOutMs() <= *wentOnMs ||
        episode.loadDone.gaveUpMs.value_or(neverMs) <= *wentOnMs) {
        return;
    }
    const auto slow = std::ranges::find_if(
        party, [&](const Member& other) { return other.facts != fast.facts && leftBehind(other, fast, *wentOnMs); });
    if (slow == party.end()) {
        return;
    }
    if (slow->record->clockIsGuessed || fast.record->clockIsGuessed) {
        fast.record->cannotTell(Text("blind.party_clocks",
                                     "It seems to go on before {player} was ready, but the logs share too few "
                                     "moments to compare their clocks. Give the true offset to judge that.")
                                    .with("player", slow->episode().player));
        return;
    }
    const bool answered = episode.loadDone.answeredMs.value_or(neverMs) <= *wentOnMs;
    if (answered && !fast.record->proves(EventKind::MirrorMoved)) {
        fast.record->cannotTell(Text("blind.party_notice",
                                     "The server let it go on before {player} was ready. It cannot tell whether the "
                                     "server had sent {player} a newer notice that was lost.")
                                    .with("player", slow->episode().player),
                                {EventKind::MirrorMoved});
        return;
    }
    const Message message =
        slow->readyMs() ? Text("finding.out_of_step", "{fast} went on {time} before {slow} was ready.")
                              .with("time", durationWords(*slow->readyMs() - *wentOnMs))
                        : Text("finding.out_of_step.never", "{fast} went on without {slow}, who never became ready.");
    const Message cause =
        answered ? Text("finding.out_of_step.server", "The server answered LoadDone before the whole party was ready.")
                 : Text("finding.out_of_step.client", "The client did not wait for the server's answer to LoadDone.");
    Finding& finding = fast.record->report(FindingCode::OutOfStep, *wentOnMs,
                                           message.with("fast", episode.player).with("slow", slow->episode().player),
                                           cause, fast.facts);
    finding.evidence =
        fast.facts->evidenceOf({EventKind::LoadDoneAnswered, EventKind::PlayerUnlocked, EventKind::TeleportFinished});
    const auto others =
        slow->facts->evidenceOf({EventKind::TeleportStarted, EventKind::GroundConfirmed, EventKind::LoadDoneSent});
    finding.evidence.insert(finding.evidence.end(), others.begin(), others.end());
}

void explainSlowest(const Member& slowest, Millis doneMs, PartyRecord& party) {
    const Episode& episode = slowest.episode();
    const LongestWait wait = longestWaitOf(episode, doneMs);
    if (const Millis lateMs = episode.startMs - party.fromMs; lateMs > wait.lengthMs) {
        party.why = Text("verdict.party.late_notice", "The notice reached {player} {time} late.")
                        .with("time", durationWords(lateMs));
        party.evidence = {episode.evidence.front()};
    } else {
        party.why = Text("verdict.party.why", "{player} waited {time} for {wait}.")
                        .with("time", durationWords(wait.lengthMs))
                        .with("wait", wait.forWhat);
        party.evidence = wait.evidence;
    }
    party.why = party.why.with("player", episode.player);
}

void describeParty(const Party& party, const std::vector<std::string>& names, bool inferred) {
    const auto doneMs = [](const Member& member) {
        const Millis lastMs = member.episode().endMs.value_or(member.record->nowMs());
        return std::min(member.readyMs().value_or(lastMs), member.droppedOutMs());
    };
    const Member& last = *std::ranges::max_element(party, {}, doneMs);
    const Millis firstMs = doneMs(*std::ranges::min_element(party, {}, doneMs));
    const std::string heldUpBy = doneMs(last) - firstMs > sharedMomentMs ? last.episode().player : "";
    PartyRecord shared{.members = names, .heldUpBy = heldUpBy, .inferred = inferred, .fromMs = neverMs};
    for (const Member& member : party) {
        shared.fromMs = std::min(shared.fromMs, member.episode().startMs);
        shared.toMs = std::max(shared.toMs, member.episode().evidence.back().timeMs);
    }
    if (!heldUpBy.empty()) {
        explainSlowest(last, doneMs(last), shared);
    }
    for (const Member& member : party) {
        const LoadDoneRecord& loadDone = member.episode().loadDone;
        const Millis untilMs = std::min({doneMs(last), member.droppedOutMs(), loadDone.answeredMs.value_or(neverMs),
                                         loadDone.gaveUpMs.value_or(neverMs)});
        member.facts->episode.party.emplace(shared).waitedMs = std::max<Millis>(untilMs - doneMs(member), 0);
    }
}

std::vector<std::string> playersOf(const Party& party) {
    std::vector<std::string> names;
    for (const Member& member : party) {
        names.push_back(member.episode().player);
    }
    return names;
}

void judgeNamedParty(const Party& party, std::span<const PlayerRecord> records) {
    std::vector<std::string> names = splitNames(party.front().facts->members);
    names = names.size() < party.size() ? playersOf(party) : names;
    if (names.size() < 2) {
        return;
    }
    describeParty(party, names, false);
    const auto absent = std::ranges::find_if(
        names, [&](const std::string& name) { return std::ranges::count(records, name, &PlayerRecord::player) == 0; });
    if (party.size() == names.size() || absent == names.end()) {
        for (const Member& member : party) {
            judgeStep(party, member);
        }
        return;
    }
    party.front().record->cannotTell(
        Text("blind.party", "It cannot tell whether the party kept in step: that needs the record of {player} too.")
            .with("player", *absent));
}

/// The server answers a party together, so answers at one moment are its mark. Failing that, starts at one moment are.
bool seemTogether(const Member& left, const Member& right) {
    const Episode& one = left.episode();
    const Episode& other = right.episode();
    if (left.destination().contradicts(right.destination())) {
        return false;
    }
    if (one.loadDone.answeredMs && other.loadDone.answeredMs) {
        return std::abs(*one.loadDone.answeredMs - *other.loadDone.answeredMs) <= sharedMomentMs;
    }
    return std::abs(one.startMs - other.startMs) <= sharedMomentMs;
}

/// Calls `visit` for each later teleport of another record that seems to go together with `first`.
template <class Visit>
void forEachCompanion(const Party& teleports, Party::const_iterator first, const Visit& visit) {
    constexpr std::ptrdiff_t mostCandidates = 64;
    for (auto next = first + 1; next != teleports.end() && next - first <= mostCandidates &&
                                next->episode().startMs - first->episode().startMs <= graceMs;
         ++next) {
        if (next->record != first->record && seemTogether(*first, *next)) {
            visit(*next);
        }
    }
}

/// Two records are a party only if several of their teleports go together, more than chance would give.
void inferParties(Party unnamed) {
    constexpr double mostChance = 0.01;
    std::ranges::stable_sort(unnamed, {}, [](const Member& member) { return member.episode().startMs; });
    std::map<const PlayerRecord*, std::size_t> teleports;
    std::map<std::pair<const PlayerRecord*, const PlayerRecord*>, std::size_t> together;
    for (auto first = unnamed.cbegin(); first != unnamed.cend(); ++first) {
        ++teleports[first->record];
        forEachCompanion(unnamed, first,
                         [&](const Member& other) { ++together[std::minmax(first->record, other.record)]; });
    }
    std::erase_if(together, [&](const auto& entry) {
        const auto [one, other] = entry.first;
        const Millis lengthMs = std::max(one->nowMs(), other->nowMs()) - unnamed.front().episode().startMs;
        return entry.second < 2 ||
               chanceOfCoinciding(entry.second, teleports[one] * teleports[other], lengthMs) >= mostChance;
    });
    for (auto first = unnamed.cbegin(); first != unnamed.cend(); ++first) {
        Party party{*first};
        forEachCompanion(unnamed, first, [&](const Member& other) {
            if (!first->episode().party && !other.episode().party &&
                std::ranges::count(party, other.record, &Member::record) == 0 &&
                together.contains(std::minmax(first->record, other.record))) {
                party.push_back(other);
            }
        });
        if (party.size() > 1) {
            std::ranges::sort(party, {}, [](const Member& member) { return member.record->source; });
            describeParty(party, playersOf(party), true);
        }
    }
}

/// Party ids start again with each server, so those of one party also begin close together.
std::vector<Party> namedParties(Party named) {
    constexpr Millis longestNoticeDelayMs = 600000;
    std::ranges::stable_sort(
        named, {}, [](const Member& member) { return std::pair(member.facts->partyId, member.episode().startMs); });
    std::vector<Party> parties;
    for (const Member& member : named) {
        const Party* last = parties.empty() ? nullptr : &parties.back();
        if (!last || last->front().facts->partyId != member.facts->partyId ||
            member.episode().startMs - last->front().episode().startMs > longestNoticeDelayMs ||
            std::ranges::count(*last, member.record, &Member::record) > 0 ||
            member.destination().contradicts(last->front().destination())) {
            parties.emplace_back();
        }
        parties.back().push_back(member);
    }
    return parties;
}

} // namespace

void judgeParties(std::span<PlayerRecord> records) {
    Party named;
    Party unnamed;
    for (PlayerRecord& record : records) {
        for (EpisodeFacts& facts : record.episodes) {
            if (facts.partyId) {
                named.push_back({&record, &facts});
            } else if (records.size() > 1 && facts.episode.kind == Mover::Teleport && !facts.onlyRequested &&
                       !(record.complete() && facts.version)) {
                unnamed.push_back({&record, &facts});
            }
        }
    }
    for (const Party& party : namedParties(std::move(named))) {
        judgeNamedParty(party, records);
    }
    inferParties(std::move(unnamed));
}

} // namespace waygate
