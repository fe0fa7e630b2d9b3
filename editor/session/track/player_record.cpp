#include "editor/session/track/player_record.h"

#include <algorithm>

namespace waygate {

std::vector<Evidence> EpisodeFacts::evidenceOf(std::initializer_list<EventKind> kinds) const {
    std::vector<Evidence> chosen;
    if (std::ranges::none_of(kinds, [this](EventKind kind) { return has(kind); })) {
        return chosen;
    }
    chosen.reserve(kinds.size());
    std::ranges::copy_if(episode.evidence, std::back_inserter(chosen),
                         [&](const Evidence& evidence) { return std::ranges::count(kinds, evidence.kind) > 0; });
    return chosen;
}

bool PlayerRecord::tellsCovers() const {
    using enum EventKind;
    constexpr std::array openings{LoadingPromoted, LoadingOpened, BlackOpened, SeamlessMaskOpened, BlackSkipped};
    return std::ranges::any_of(openings, [this](EventKind kind) { return tells(kind); }) &&
           completeness != Completeness::Filtered && std::ranges::none_of(openings, [this](EventKind kind) {
               return distrusted[static_cast<std::size_t>(kind)];
           });
}

EpisodeFacts& PlayerRecord::begin(Mover kind) {
    EpisodeFacts& facts = episodes.emplace_back();
    facts.index = episodes.size() - 1;
    facts.episode.source = source;
    facts.episode.kind = kind;
    facts.episode.startMs = nowMs();
    facts.episode.level = level;
    // An episode has about as many lines as the last of its kind, and growing a vector line by line is slow.
    if (const EpisodeFacts* like = latest(kind == Mover::Teleport ? teleport : reborn);
        like && like->episode.kind == kind) {
        constexpr std::size_t mostUsualLines = 32;
        facts.episode.evidence.reserve(std::min(like->episode.evidence.size(), mostUsualLines));
    }
    return facts;
}

void PlayerRecord::end(EpisodeFacts& facts, Outcome outcome) {
    facts.episode.endMs = nowMs();
    facts.episode.outcome = outcome;
    for (EpisodeCursor* cursor : {&teleport, &reborn, &blink, &travel}) {
        cursor->running = cursor->running && cursor->latest != facts.index;
    }
    std::erase(requests, facts.index);
}

void PlayerRecord::cite(EpisodeFacts& facts) const {
    std::vector<Evidence>& evidence = facts.episode.evidence;
    if (evidence.empty() || evidence.back().eventIndex != moment.eventIndex) {
        evidence.push_back(moment);
        facts.cited.set(static_cast<std::size_t>(moment.kind));
    }
}

Finding& PlayerRecord::note(FindingCode code, Message message, Message cause, const EpisodeFacts* facts) {
    Finding& finding = report(code, nowMs(), std::move(message), std::move(cause), facts);
    finding.evidence = {moment};
    return finding;
}

Finding& PlayerRecord::report(FindingCode code, Millis atMs, Message message, Message cause,
                              const EpisodeFacts* facts) {
    Finding& finding = findings.emplace_back(makeFinding(code, std::move(message), std::move(cause)));
    finding.source = source;
    finding.atMs = atMs;
    finding.episode = facts ? std::optional(facts->index) : std::nullopt;
    return finding;
}

EventKind CoverFacts::closingKind() const {
    constexpr std::array kinds{EventKind::BlackClosed, EventKind::LoadingClosed, EventKind::SeamlessMaskClosed};
    return opened.kind == EventKind::LoadingScreenShown ? EventKind::LoadingScreenHidden
                                                        : kinds.at(static_cast<std::size_t>(span.cover));
}

void PlayerRecord::cannotTell(Message message, std::vector<EventKind> rules) {
    constexpr std::size_t mostBlindSpots = 64;
    if (blindSpots.size() < mostBlindSpots && std::ranges::count(blindSpots, message, &BlindSpot::message) == 0) {
        blindSpots.push_back({source, std::move(message), std::move(rules)});
    }
}

void PlayerRecord::interrupt(Outcome outcome) {
    for (const EpisodeCursor* cursor : {&teleport, &reborn, &blink}) {
        if (EpisodeFacts* leftOver = running(*cursor)) {
            end(*leftOver, outcome);
        }
    }
    while (!requests.empty()) {
        end(episodes[requests.back()], Outcome::Unknown);
    }
    for (const std::size_t index : std::exchange(openCovers, {})) {
        covers[index].lostSightMs = nowMs();
        holds[covers[index].hold].lowered = moment;
    }
    for (const std::size_t index : std::exchange(openLocks, {})) {
        holds[index].lowered = moment;
    }
    uncovering.reset();
    teleport = {};
    awaitingCompletion.clear();
    stoodSinceReborn = true;
}

} // namespace waygate
