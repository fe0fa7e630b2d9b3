#include "editor/session/judge/judges.h"
#include "editor/session/model/map_names.h"
#include "editor/session/model/verdict.h"

#include <algorithm>

namespace waygate {
namespace {

/// How far apart two clients' records may put what the server did for both at once.
constexpr Millis sharedMomentMs = 250;
/// The server lets a party go on as it sends one member a newer notice, which may reach that member much later.
constexpr Millis lateNoticeMs = 15000;

struct Member {
    PlayerRecord* record;
    EpisodeFacts* facts;

    [[nodiscard]] const Episode& episode() const { return facts->episode; }
    [[nodiscard]] std::optional<Millis> readyMs() const {
        const std::vector<Millis>& sentMs = episode().loadDone.sentMs;
        return sentMs.empty() ? episode().groundConfirmedMs : sentMs.front();
    }
    /// When it stopped holding the others up without becoming ready, or neverMs.
    [[nodiscard]] Millis droppedOutMs() const {
        const auto disconnect = std::ranges::lower_bound(record->disconnectsMs, episode().startMs);
        const bool cutShort = episode().endMs && episode().outcome != Outcome::Completed;
        return std::min({disconnect == record->disconnectsMs.end() ? neverMs : *disconnect,
                         cutShort ? *episode().endMs : neverMs, episode().loadDone.cancelledMs.value_or(neverMs)});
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
            return episode.requestedMs.value_or(episode.startMs) <= untilMs;
        }
    }
    return false;
}

bool leftBehind(const Member& slow, const Member& fast, Millis wentOnMs) {
    const bool answered = fast.episode().loadDone.answeredMs.value_or(neverMs) <= wentOnMs;
    const Millis slackMs = !answered && slow.record->complete() && fast.record->complete() ? 0 : sharedMomentMs;
    const bool tellsReadiness =
        slow.record->tells(EventKind::LoadDoneSent) || slow.record->tells(EventKind::GroundConfirmed);
    if (!tellsReadiness || slow.readyMs().value_or(slow.record->nowMs()) <= wentOnMs + slackMs ||
        slow.droppedOutMs() <= wentOnMs + slackMs) {
        return false;
    }
    return !answered || !releasedByServer(slow, wentOnMs + lateNoticeMs);
}

void judgeStep(const Party& party, const Member& fast) {
    const Episode& episode = fast.episode();
    const bool completed = episode.outcome == Outcome::Completed;
    const std::optional<Millis> wentOnMs = episode.unlockedMs || !completed ? episode.unlockedMs : episode.endMs;
    if (!wentOnMs || fast.droppedOutMs() <= *wentOnMs || episode.loadDone.gaveUpMs.value_or(neverMs) <= *wentOnMs) {
        return;
    }
    const auto slow = std::ranges::find_if(
        party, [&](const Member& other) { return other.facts != fast.facts && leftBehind(other, fast, *wentOnMs); });
    if (slow == party.end()) {
        return;
    }
    const Message message =
        slow->readyMs() ? Text("finding.out_of_step", "{fast} went on {time} before {slow} was ready.")
                              .with("time", durationWords(*slow->readyMs() - *wentOnMs))
                        : Text("finding.out_of_step.never", "{fast} went on without {slow}, who never became ready.");
    const Message cause =
        episode.loadDone.answeredMs.value_or(neverMs) <= *wentOnMs
            ? Text("finding.out_of_step.server", "The server answered LoadDone before the whole party was ready.")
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

void describeParty(const Party& party, const std::vector<std::string>& names, bool inferred) {
    const auto doneMs = [](const Member& member) {
        const Millis lastMs = member.episode().endMs.value_or(member.record->nowMs());
        return std::min(member.readyMs().value_or(lastMs), member.droppedOutMs());
    };
    const Member& last = *std::ranges::max_element(party, {}, doneMs);
    const Millis firstMs = doneMs(*std::ranges::min_element(party, {}, doneMs));
    const std::string heldUpBy = doneMs(last) - firstMs > sharedMomentMs ? last.episode().player : "";
    for (const Member& member : party) {
        const LoadDoneRecord& loadDone = member.episode().loadDone;
        const Millis untilMs = std::min({doneMs(last), member.droppedOutMs(), loadDone.answeredMs.value_or(neverMs),
                                         loadDone.gaveUpMs.value_or(neverMs)});
        member.facts->episode.party =
            PartyRecord{names, heldUpBy, std::max<Millis>(untilMs - doneMs(member), 0), inferred};
    }
}

std::vector<std::string> playersOf(const Party& party) {
    std::vector<std::string> names;
    for (const Member& member : party) {
        names.push_back(member.episode().player);
    }
    return names;
}

void judgeNamedParty(const Party& party, std::span<const PlayerRecord> records, std::vector<BlindSpot>& blindSpots) {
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
    const BlindSpot spot{party.front().record->source,
                         Text("blind.party", "It cannot tell whether the party kept in step: that needs the record of "
                                             "{player} too.")
                             .with("player", *absent)};
    constexpr std::size_t mostBlindSpots = 64;
    if (blindSpots.size() < mostBlindSpots && std::ranges::count(blindSpots, spot) == 0) {
        blindSpots.push_back(spot);
    }
}

/// The server answers a party together, so answers at one moment are its mark. Failing that, the same destination is.
bool seemTogether(const Member& left, const Member& right) {
    const Episode& one = left.episode();
    const Episode& other = right.episode();
    if (one.loadDone.answeredMs && other.loadDone.answeredMs) {
        return std::abs(*one.loadDone.answeredMs - *other.loadDone.answeredMs) <= sharedMomentMs;
    }
    return (one.teleportId && one.teleportId == other.teleportId) || (one.target && one.target == other.target) ||
           (!(one.teleportId && other.teleportId) && !(one.target && other.target) &&
            std::abs(one.startMs - other.startMs) <= sharedMomentMs);
}

void inferParties(Party unnamed) {
    std::ranges::stable_sort(unnamed, {}, [](const Member& member) { return member.episode().startMs; });
    constexpr std::ptrdiff_t mostCandidates = 64;
    for (auto first = unnamed.begin(); first != unnamed.end(); ++first) {
        Party party{*first};
        for (auto next = first + 1;
             next != unnamed.end() && next - first <= mostCandidates && !first->episode().party &&
             next->episode().startMs - first->episode().startMs <= graceMs;
             ++next) {
            if (!next->episode().party && std::ranges::count(party, next->record, &Member::record) == 0 &&
                seemTogether(*first, *next)) {
                party.push_back(*next);
            }
        }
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
            std::ranges::count(*last, member.record, &Member::record) > 0) {
            parties.emplace_back();
        }
        parties.back().push_back(member);
    }
    return parties;
}

} // namespace

void judgeParties(std::span<PlayerRecord> records, std::vector<BlindSpot>& blindSpots) {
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
        judgeNamedParty(party, records, blindSpots);
    }
    inferParties(std::move(unnamed));
}

} // namespace waygate
