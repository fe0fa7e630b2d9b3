#include "editor/logs/guessing/suggestions.h"

#include "editor/logs/guessing/answers.h"
#include "editor/logs/guessing/assumed_start.h"
#include "editor/logs/rules/rule_edits.h"

#include <algorithm>
#include <cmath>

namespace waygate {
namespace {

/// How long a teleport lasts whose end no line shows, and how far its end is looked for.
constexpr Millis usualStretchMs = 15'000;
constexpr Millis longStretchMs = 45'000;

bool hasRole(const std::vector<Landmark>& landmarks, Landmark::Role role) {
    return std::ranges::count(landmarks, role, &Landmark::role) > 0;
}

/// Near 1 for a line that comes once in every teleport and never elsewhere, and more if it sounds like one of ours.
double scoreOfKind(const LineKind& kind, double chance, std::size_t stretches) {
    const LineCounts& counts = kind.counts;
    // The line that gives up, or raises an alarm, comes after the stretch.
    const bool comesLate = kind.senses.namesEvent() && kind.senses.hasAny({Sense::GiveUp, Sense::Stall});
    if (counts.inside == 0) {
        return comesLate && stretches > 0 ? 0.1 : 0;
    }
    const auto real = [](auto value) { return static_cast<double>(value); };
    const double lift = counts.lift(chance);
    const bool byChance = counts.stretches == 1 && stretches > 3 && !kind.senses.namesEvent();
    const double support = (byChance ? 0.1 : 1) * (0.3 + 0.7 * std::sqrt(real(counts.stretches) / real(stretches)));
    const double chatter = real(counts.inside) / real(counts.stretches);
    const std::optional<Sense> subject = kind.senses.subject();
    const bool namesCover = subject == Sense::Black || subject == Sense::Loading || subject == Sense::Mask;
    const double byWords = (kind.senses.namesEvent() ? 2 : 1) *
                           (namesCover ? 3
                            : subject  ? 1.5
                                       : 1) *
                           (kind.senses.has(Sense::Screen) ? 3 : 1);
    return lift * lift * support / chatter * (kind.script ? 1 : 0.5) * std::min(byWords, 12.0);
}

/// The kinds of line around some stretches, ranked, and the answers that the best of them give.
struct Inquiry {
    Inquiry(const LogSet& logs, const LineCensus& census, std::vector<Stretch> allStretches,
            const CandidateChoices& choices, bool aroundTravels)
        : stretches(std::move(allStretches)), chance(chanceOfInside(census, stretches)) {
        constexpr std::size_t mostSuspects = 60;
        constexpr std::size_t mostSightings = 4000;
        kinds = stretches.empty() ? std::vector<LineKind>() : kindsOf(census, stretches, choices);
        std::erase_if(kinds, [this](const LineKind& kind) { return score(kind) <= 0; });
        std::ranges::stable_sort(kinds, std::greater(), [this](const LineKind& kind) { return score(kind); });
        std::vector<const LineKind*> best;
        for (const LineKind& kind : kinds) {
            if (best.size() < mostSuspects && !candidateOf(logs, census, stretches, kind).prefix.empty()) {
                best.push_back(&kind);
            }
        }
        std::vector<Track> tracks = tracksOf(census, stretches, best, mostSightings);
        for (std::size_t index = 0; index < best.size(); ++index) {
            suspects.push_back({best[index], std::nullopt, std::move(tracks[index]), best[index]->counts.lift(chance)});
        }
        for (const ClientLog& log : logs.logs) {
            for (const LogHit& hit : log.scan->hits) {
                known.insert(hit.event.kind);
            }
        }
        for (const Topic& topic : topics()) {
            for (const TopicEvent& event : topic.events) {
                if (known.contains(event.kind)) {
                    suspects.push_back({nullptr, event.kind, trackOfEvent(logs, census, stretches, event.kind)});
                }
            }
        }
        answers = findAnswers(census, stretches, suspects, aroundTravels);
    }

    [[nodiscard]] double score(const LineKind& kind) const { return scoreOfKind(kind, chance, stretches.size()); }

    std::vector<Stretch> stretches;
    double chance;
    std::vector<LineKind> kinds;
    std::set<EventKind> known;
    std::vector<Suspect> suspects;
    std::vector<std::vector<Answer>> answers; ///< for each topic
};

/// The likeliest start and end, even if they are in doubt, bound the teleports better than a fixed time does.
void addLikelyBounds(const LogSet& logs, const LineCensus& census, const CandidateChoices& choices,
                     std::vector<Landmark>& landmarks) {
    const Inquiry inquiry(logs, census, stretchesOf(census, landmarks, longStretchMs), choices, false);
    if (inquiry.answers.front().empty()) {
        return;
    }
    const Answer& best = inquiry.answers.front().front();
    for (const auto& [suspect, role] :
         {std::pair(best.suspects[0], Landmark::Role::Start), std::pair(best.suspects[1], Landmark::Role::Finish)}) {
        const LineKind* kind = suspect ? inquiry.suspects[*suspect].kind : nullptr;
        if (kind != nullptr && !hasRole(landmarks, role)) {
            std::ranges::copy(landmarksOfKind(census, *kind, role), std::back_inserter(landmarks));
        }
    }
}

/// Turns an inquiry into what outlives the census.
class SuggestionWriter {
public:
    SuggestionWriter(const LogSet& logs, const LineCensus& census, const Inquiry& inquiry, Suggestions& into)
        : logs_(logs), census_(census), inquiry_(inquiry), into_(into) {}

    void write(std::size_t most, const std::optional<AssumedStart>& assumed) {
        // Guesses come first, and the halves of a pair stand together.
        for (std::size_t index = 0; index < topics().size(); ++index) {
            if (const std::vector<Answer>& answers = inquiry_.answers[index];
                !answers.empty() && answers.front().sure) {
                addGuess(topics()[index], answers.front());
            }
        }
        for (const LineKind& kind : inquiry_.kinds) {
            if (assumed && kind.parts.front().key == assumed->key) {
                addAssumedStart(kind, assumed->event);
            }
        }
        for (auto kind = inquiry_.kinds.begin(); kind != inquiry_.kinds.end() && into_.ranked.size() < most; ++kind) {
            placeOf(&*kind);
        }
        for (std::size_t index = 0; index < topics().size(); ++index) {
            addQuestion(topics()[index], inquiry_.answers[index]);
        }
    }

private:
    /// Adds the kind, unless it is there already or can have no prefix.
    std::optional<std::size_t> placeOf(const LineKind* kind) {
        if (kind == nullptr) {
            return std::nullopt;
        }
        const auto [place, isNew] = places_.try_emplace(kind);
        if (isNew) {
            Suggestion suggestion{candidateOf(logs_, census_, inquiry_.stretches, *kind)};
            suggestion.candidate.score = inquiry_.score(*kind);
            for (const KindPart& part : kind->parts) {
                suggestion.keys.insert(part.key);
            }
            if (!suggestion.candidate.prefix.empty()) {
                place->second = into_.ranked.size();
                into_.ranked.push_back(std::move(suggestion));
            }
        }
        return place->second;
    }

    std::array<std::optional<std::size_t>, 2> placesOf(const Answer& answer) {
        const auto place = [&](std::optional<std::size_t> suspect) {
            return placeOf(suspect ? inquiry_.suspects[*suspect].kind : nullptr);
        };
        return {place(answer.suspects[0]), place(answer.suspects[1])};
    }

    void addGuess(const Topic& topic, const Answer& answer) {
        const auto places = placesOf(answer);
        for (std::size_t event = 0; event < topic.events.size(); ++event) {
            if (places.at(event)) {
                Suggestion& suggestion = into_.ranked[*places.at(event)];
                suggestion.candidate.likelyEvent = topic.events[event].kind;
                suggestion.reason = answer.reason;
                suggestion.partner = places.at(1 - event);
            }
        }
    }

    /// Rules with no start find no teleport, so the assumed one is a guess if there is no better.
    void addAssumedStart(const LineKind& kind, EventKind event) {
        into_.assumedStart = placeOf(&kind);
        const auto isStart = [](const Suggestion& each) {
            return each.candidate.likelyEvent == EventKind::TeleportStarted ||
                   each.candidate.likelyEvent == EventKind::TeleportRequested;
        };
        if (into_.assumedStart && std::ranges::none_of(into_.ranked, isStart)) {
            into_.ranked[*into_.assumedStart].candidate.likelyEvent = event;
            into_.ranked[*into_.assumedStart].reason =
                Text("guess.assumed", "No other line is as likely to begin a teleport.");
        }
    }

    void addQuestion(const Topic& topic, const std::vector<Answer>& answers) {
        Question question{&topic};
        for (std::size_t event = 0; event < topic.events.size(); ++event) {
            question.known.at(event) = inquiry_.known.contains(topic.events[event].kind);
        }
        for (const Answer& answer : answers) {
            addContext(question.offers.emplace_back(Offer{placesOf(answer), answer.sure, answer.reason}), answer);
        }
        if (topic.needed || !question.offers.empty()) {
            into_.questions.push_back(std::move(question));
        }
    }

    /// The first line of the answer in a teleport that holds all its lines, or else the first of all.
    [[nodiscard]] std::optional<Sighting> exampleOf(const Answer& answer) const {
        const Track& first = inquiry_.suspects[answer.suspects[0] ? *answer.suspects[0] : *answer.suspects[1]].track;
        const Track& second = answer.suspects[1] ? inquiry_.suspects[*answer.suspects[1]].track : first;
        for (const Visit& visit : first.visits) {
            if (std::ranges::count(second.visits, visit.first.where.stretch,
                                   [](const Visit& each) { return each.first.where.stretch; }) > 0) {
                return visit.first;
            }
        }
        return first.sightings.empty() ? std::nullopt : std::optional(first.sightings.front());
    }

    void addContext(Offer& offer, const Answer& answer) {
        constexpr double leastLift = 0.3;
        constexpr int mostOfKind = 3;
        const std::optional<Sighting> example = exampleOf(answer);
        if (!example) {
            return;
        }
        offer.log = example->log;
        const std::int32_t stretch = example->where.stretch;
        const Millis startMs =
            stretch < 0 ? example->timeMs : inquiry_.stretches[static_cast<std::size_t>(stretch)].startMs;
        for (std::size_t index = 0; index < inquiry_.suspects.size(); ++index) {
            const Suspect& suspect = inquiry_.suspects[index];
            const bool offered = std::ranges::count(answer.suspects, std::optional(index)) > 0;
            int shown = 0;
            for (const Sighting& each : suspect.track.sightings) {
                const bool belongs = offered || (each.where.inside && suspect.lift >= leastLift);
                if (belongs && each.log == offer.log && each.where.stretch == stretch &&
                    (each.where.inside || shown == 0) && shown < mostOfKind) {
                    ++shown;
                    offer.context.push_back({each.line, each.timeMs - startMs, placeOf(suspect.kind)});
                }
            }
        }
        std::ranges::sort(offer.context, {}, &ContextLine::line);
    }

    const LogSet& logs_;
    const LineCensus& census_;
    const Inquiry& inquiry_;
    Suggestions& into_;
    std::map<const LineKind*, std::optional<std::size_t>> places_;
};

} // namespace

Suggestions suggestRules(const LogSet& logs, const LineCensus& census, std::size_t most,
                         const CandidateChoices& choices) {
    Suggestions found{.around = RankedAround::Teleports, .note = ungroupedNote(census)};
    std::vector<Landmark> landmarks = landmarksOfTeleports(logs);
    std::optional<AssumedStart> assumed;
    if (!hasRole(landmarks, Landmark::Role::Request) && !hasRole(landmarks, Landmark::Role::Start)) {
        std::vector<Landmark> travels = landmarksOfTravels(logs);
        assumed = assumeStart(census, stretchesOf(census, travels, usualStretchMs), choices);
        if (assumed) {
            landmarks.insert(landmarks.end(), assumed->landmarks.begin(), assumed->landmarks.end());
            found.around = RankedAround::AssumedTeleports;
        } else if (!hasRole(landmarks, Landmark::Role::Fall)) {
            found.around = hasRole(travels, Landmark::Role::Start) ? RankedAround::Travels : RankedAround::Nothing;
            landmarks = std::move(travels);
        }
    }
    const bool aroundTravels = found.around == RankedAround::Travels;
    if (found.around != RankedAround::Nothing && !aroundTravels &&
        !(hasRole(landmarks, Landmark::Role::Start) && hasRole(landmarks, Landmark::Role::Finish))) {
        addLikelyBounds(logs, census, choices, landmarks);
    }
    const Inquiry inquiry(logs, census, stretchesOf(census, std::move(landmarks), usualStretchMs), choices,
                          aroundTravels);
    found.stretches = std::ssize(inquiry.stretches);
    SuggestionWriter(logs, census, inquiry, found).write(most, assumed);
    return found;
}

Message introductionOf(const Suggestions& suggestions) {
    if (suggestions.around == RankedAround::Nothing) {
        return Text("logs.candidates_no_teleport",
                    "No line is known as a teleport's or sounds like one, so there is nothing to rank lines around. "
                    "Add a rule for teleport_requested or teleport_started first.");
    }
    if (suggestions.around == RankedAround::Travels) {
        return Text("logs.candidates_travels", "No line is known as a teleport's or sounds like one. These lines have "
                                               "no rule, and occur around the map travels ({count} found):")
            .with("count", suggestions.stretches);
    }
    if (suggestions.ranked.empty()) {
        return Text("logs.candidates_none", "Every line around the teleports has a rule already.");
    }
    if (suggestions.assumedStart) {
        return Text("logs.candidates_assumed", "No rule finds a teleport, so \"{prefix}\" is taken to start one "
                                               "({count} found). These lines around them have no rule:")
            .with("prefix", suggestions.ranked[*suggestions.assumedStart].candidate.prefix)
            .with("count", suggestions.stretches);
    }
    return Text("logs.candidates",
                "These lines have no rule, and occur during the teleports ({count} found) more than elsewhere:")
        .with("count", suggestions.stretches);
}

LogRules suggestedRules(const LogSet& logs, const Suggestions& suggestions) {
    std::multimap<EventKind, const RuleCandidate*> guesses;
    for (const Suggestion& each : suggestions.ranked) {
        if (each.candidate.likelyEvent) {
            guesses.emplace(*each.candidate.likelyEvent, &each.candidate);
        }
    }
    LogRules rules = logs.matcher->projectRules();
    for (const auto& [kind, candidate] : guesses) {
        rules = withRuleAdded(std::move(rules), ruleFor(*candidate, kind), logs);
    }
    return rules;
}

std::optional<RuleCandidate> candidateAt(const LogSet& logs, const LineCensus& census, std::size_t log,
                                         std::int64_t line) {
    if (line < 1 || line > std::ssize(census.marks[log])) {
        return std::nullopt;
    }
    const std::uint32_t form = census.marks[log][static_cast<std::size_t>(line - 1)].form;
    const std::vector<Stretch> stretches = stretchesOf(census, landmarksOfTeleports(logs), usualStretchMs);
    for (const LineKind& kind : kindsOf(census, stretches, {})) {
        if (std::ranges::count(kind.parts.front().forms, form) > 0) {
            RuleCandidate candidate = candidateOf(logs, census, stretches, kind);
            candidate.exampleLog = log;
            candidate.exampleLine = line;
            return candidate.prefix.empty() ? std::nullopt : std::optional(std::move(candidate));
        }
    }
    return std::nullopt;
}

} // namespace waygate
